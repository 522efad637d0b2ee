"""첫 칸만 1로 시작한다."""


def lis_length(a: list[int]) -> int:
    n = len(a)
    dp = [0] * n
    dp[0] = 1
    for i in range(n):
        for j in range(i):
            if a[j] < a[i]:
                dp[i] = max(dp[i], dp[j] + 1)
    return max(dp)


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(lis_length(a))


if __name__ == "__main__":
    main()
