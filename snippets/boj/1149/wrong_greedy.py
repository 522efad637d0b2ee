"""첫 집의 색만 다 해 보고, 그 뒤로는 당장 싼 색을 고른다."""


def cheapest(cost: list[list[int]]) -> int:
    n = len(cost)
    totals = []
    for last in range(3):
        total = cost[0][last]
        for i in range(1, n):
            price, last = min((cost[i][c], c) for c in range(3) if c != last)
            total += price
        totals.append(total)
    return min(totals)


def main() -> None:
    n = int(input())
    cost = [list(map(int, input().split())) for _ in range(n)]
    print(cheapest(cost))


if __name__ == "__main__":
    main()
