"""기다린 시간만 더하고 자기 시간을 빠뜨린다."""


def least_total(times: list[int]) -> int:
    order = sorted(times)
    clock = total = 0
    for time in order:
        total += clock
        clock += time
    return total


def main() -> None:
    input()
    times = list(map(int, input().split()))
    print(least_total(times))


if __name__ == "__main__":
    main()
