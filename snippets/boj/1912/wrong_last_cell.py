"""마지막 칸을 답으로 삼는다."""


def largest_sum(a: list[int]) -> int:
    n = len(a)
    dp = [0] * n
    dp[0] = a[0]
    for i in range(1, n):
        dp[i] = max(dp[i - 1] + a[i], a[i])
    return dp[n - 1]


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(largest_sum(a))


if __name__ == "__main__":
    main()
