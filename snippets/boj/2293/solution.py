"""동전 1: 쓸 수 있는 동전을 한 종류씩 늘리며 센다."""


def count_ways(coins: list[int], k: int) -> int:
    # dp[x]: 지금까지 본 동전으로 x원을 만드는 방법의 수
    dp = [0] * (k + 1)
    # --8<-- [start:base]
    dp[0] = 1
    # --8<-- [end:base]
    # 동전이 바깥이어야 순서만 다른 것을 또 세지 않는다.
    for coin in coins:
        # --8<-- [start:coin]
        for x in range(coin, k + 1):
            dp[x] += dp[x - coin]
        # --8<-- [end:coin]
    return dp[k]


def main() -> None:
    n, k = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(count_ways(coins, k))


if __name__ == "__main__":
    main()
