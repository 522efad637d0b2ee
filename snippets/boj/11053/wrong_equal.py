"""같은 수도 이어 붙인다."""


def lis_length(a: list[int]) -> int:
    n = len(a)
    dp = [1] * n
    for i in range(n):
        for j in range(i):
            if a[j] <= a[i]:
                dp[i] = max(dp[i], dp[j] + 1)
    return max(dp)


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(lis_length(a))


if __name__ == "__main__":
    main()
