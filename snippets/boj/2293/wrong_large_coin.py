"""동전 하나로 만드는 금액의 칸에 직접 1을 더한다."""


def count_ways(coins: list[int], k: int) -> int:
    dp = [0] * (k + 1)
    for coin in coins:
        dp[coin] += 1
        for x in range(coin, k + 1):
            dp[x] += dp[x - coin]
    return dp[k]


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(count_ways(coins, k))


if __name__ == "__main__":
    main()
