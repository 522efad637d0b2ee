"""n에 맞춰 만든 표에 초깃값 셋을 넣는다."""


def count_ways(n: int) -> list[int]:
    dp = [0] * (n + 1)
    dp[1], dp[2], dp[3] = 1, 2, 4
    for x in range(4, n + 1):
        dp[x] = dp[x - 1] + dp[x - 2] + dp[x - 3]
    return dp


def main() -> None:
    for _ in range(int(input())):
        n = int(input())
        print(count_ways(n)[n])


if __name__ == "__main__":
    main()
