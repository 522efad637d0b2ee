"""시작과 끝을 모두 골라 본다."""


def largest_sum(a: list[int]) -> int:
    n = len(a)
    best = a[0]
    for start in range(n):
        total = 0
        for end in range(start, n):
            total += a[end]
            best = max(best, total)
    return best


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(largest_sum(a))


if __name__ == "__main__":
    main()
