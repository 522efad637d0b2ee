"""음수를 만날 때마다 구간을 끊는다."""


def largest_sum(a: list[int]) -> int:
    n = len(a)
    dp = [0] * n
    dp[0] = a[0]
    for i in range(1, n):
        dp[i] = a[i]
        if a[i - 1] >= 0:
            dp[i] += dp[i - 1]
    return max(dp)


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(largest_sum(a))


if __name__ == "__main__":
    main()
