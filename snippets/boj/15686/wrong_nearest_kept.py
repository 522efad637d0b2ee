"""가장 가까운 거리를 집마다 초기화하지 않는다."""

HOUSE, SHOP = 1, 2
INF = 10**9


def city_distance(
    houses: list[tuple[int, int]], chosen: list[tuple[int, int]]
) -> int:
    total = 0
    nearest = INF
    for r, c in houses:
        for shop_r, shop_c in chosen:
            nearest = min(nearest, abs(r - shop_r) + abs(c - shop_c))
        total += nearest
    return total


def choose(
    houses: list[tuple[int, int]],
    shops: list[tuple[int, int]],
    m: int,
    chosen: list[tuple[int, int]],
    start: int,
) -> int:
    if len(chosen) == m:
        return city_distance(houses, chosen)
    best = INF
    for i in range(start, len(shops)):
        chosen.append(shops[i])
        best = min(best, choose(houses, shops, m, chosen, i + 1))
        chosen.pop()
    return best


def main() -> None:
    n, m = map(int, input().split())
    houses, shops = [], []
    for r in range(n):
        row = list(map(int, input().split()))
        for c in range(n):
            if row[c] == HOUSE:
                houses.append((r, c))
            elif row[c] == SHOP:
                shops.append((r, c))
    print(choose(houses, shops, m, [], 0))


if __name__ == "__main__":
    main()
