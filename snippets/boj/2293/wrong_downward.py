"""큰 금액부터 고친다."""


def count_ways(coins: list[int], k: int) -> int:
    dp = [0] * (k + 1)
    dp[0] = 1
    for coin in coins:
        for x in range(k, coin - 1, -1):
            dp[x] += dp[x - coin]
    return dp[k]


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(count_ways(coins, k))


if __name__ == "__main__":
    main()
