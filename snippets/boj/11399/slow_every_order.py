"""줄을 세우는 순서를 모두 해 본다."""

from itertools import permutations


def least_total(times: list[int]) -> int:
    best = 10**9
    for order in permutations(times):
        clock = total = 0
        for time in order:
            clock += time
            total += clock
        best = min(best, total)
    return best


def main() -> None:
    input()
    times = list(map(int, input().split()))
    print(least_total(times))


if __name__ == "__main__":
    main()
