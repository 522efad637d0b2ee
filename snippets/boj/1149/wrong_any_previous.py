"""앞집의 색을 가리지 않고 가장 싼 값에 잇는다."""


def cheapest(cost: list[list[int]]) -> int:
    n = len(cost)
    dp = [[0] * 3 for _ in range(n)]
    dp[0] = cost[0][:]
    for i in range(1, n):
        prev = dp[i - 1]
        dp[i][0] = min(prev) + cost[i][0]
        dp[i][1] = min(prev) + cost[i][1]
        dp[i][2] = min(prev) + cost[i][2]
    return min(dp[n - 1])


def main() -> None:
    n = int(input())
    cost = [list(map(int, input().split())) for _ in range(n)]
    print(cheapest(cost))


if __name__ == "__main__":
    main()
