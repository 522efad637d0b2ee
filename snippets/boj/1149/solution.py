"""RGB거리: 집마다 색깔별 최소 비용을 따로 저장한다."""


def cheapest(cost: list[list[int]]) -> int:
    n = len(cost)
    # dp[i][c]: i번 집을 c색으로 칠할 때,
    # 0번부터 i번 집까지의 최소 비용
    dp = [[0] * 3 for _ in range(n)]
    # --8<-- [start:first]
    dp[0] = cost[0][:]
    # --8<-- [end:first]
    for i in range(1, n):
        # --8<-- [start:house]
        # 앞집은 나머지 두 색 가운데 하나다.
        prev = dp[i - 1]
        dp[i][0] = min(prev[1], prev[2]) + cost[i][0]
        dp[i][1] = min(prev[0], prev[2]) + cost[i][1]
        dp[i][2] = min(prev[0], prev[1]) + cost[i][2]
        # --8<-- [end:house]
    # --8<-- [start:answer]
    return min(dp[n - 1])
    # --8<-- [end:answer]


def main() -> None:
    n = int(input())
    cost = [list(map(int, input().split())) for _ in range(n)]
    print(cheapest(cost))


if __name__ == "__main__":
    main()
