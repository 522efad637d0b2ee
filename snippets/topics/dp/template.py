"""동전을 가장 적게 써서 금액을 맞춘다."""

from __future__ import annotations

# --8<-- [start:plain]
INF = 10**9  # 만들 수 없다는 뜻


def plain(coins: list[int], x: int) -> int:
    if x == 0:
        return 0
    best = INF
    for coin in coins:
        if coin <= x:
            rest = plain(coins, x - coin)
            best = min(best, rest + 1)
    return best
    # --8<-- [end:plain]


# --8<-- [start:top_down]
def top_down(coins: list[int], goal: int) -> int:
    # -1은 아직 구하지 않았다는 뜻이다.
    memo = [-1] * (goal + 1)
    memo[0] = 0

    def fewest(x: int) -> int:
        if memo[x] != -1:
            return memo[x]
        best = INF
        for coin in coins:
            if coin <= x:
                rest = fewest(x - coin)
                best = min(best, rest + 1)
        memo[x] = best
        return best

    return fewest(goal)
    # --8<-- [end:top_down]


# --8<-- [start:bottom_up]
def bottom_up(coins: list[int], goal: int) -> list[int]:
    dp = [INF] * (goal + 1)
    dp[0] = 0
    # 읽을 칸이 먼저 차도록 작은 금액부터.
    for x in range(1, goal + 1):
        # --8<-- [start:cell]
        for coin in coins:
            if coin <= x:
                rest = dp[x - coin]
                dp[x] = min(dp[x], rest + 1)
        # --8<-- [end:cell]
    return dp
    # --8<-- [end:bottom_up]


# --8<-- [start:chosen]
def chosen(coins: list[int], x: int) -> list[int]:
    dp = bottom_up(coins, x)
    if dp[x] == INF:
        return []
    used = []
    while x > 0:
        # 이 칸의 값을 만든 동전을 찾는다.
        for coin in coins:
            if coin <= x and dp[x - coin] + 1 == dp[x]:
                used.append(coin)
                x -= coin
                break
    return used
    # --8<-- [end:chosen]


# --8<-- [start:game]
def first_wins(moves: list[int], stones: int) -> bool:
    win = [False] * (stones + 1)
    for x in range(1, stones + 1):
        for take in moves:
            # 상대가 지는 상태를 넘겨줄 수 있다.
            if take <= x and not win[x - take]:
                win[x] = True
    return win[stones]
    # --8<-- [end:game]


def main() -> None:
    # 첫 줄에 동전들, 둘째 줄에 금액을 받는다.
    coins = list(map(int, input().split()))
    goal = int(input())
    print(plain(coins, goal), top_down(coins, goal))
    print(chosen(coins, goal))
    print("win" if first_wins(coins, goal) else "lose")


if __name__ == "__main__":
    main()
