"""탐색하지 않고, K에서 거꾸로 마지막 이동이 무엇이었는지 따진다."""


def least_time(n: int, k: int) -> int:
    if k <= n:
        return n - k
    if k == 1:
        return 1
    if k % 2:
        return 1 + min(least_time(n, k - 1), least_time(n, k + 1))
    return min(k - n, least_time(n, k // 2))


def main() -> None:
    n, k = map(int, input().split())
    print(least_time(n, k))


if __name__ == "__main__":
    main()
