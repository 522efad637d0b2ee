"""변수 셋을 차례로 덮어쓴다."""


def cheapest(cost: list[list[int]]) -> int:
    n = len(cost)
    r, g, b = cost[0]
    for i in range(1, n):
        r = min(g, b) + cost[i][0]
        g = min(r, b) + cost[i][1]
        b = min(r, g) + cost[i][2]
    return min(r, g, b)


def main() -> None:
    n = int(input())
    cost = [list(map(int, input().split())) for _ in range(n)]
    print(cheapest(cost))


if __name__ == "__main__":
    main()
