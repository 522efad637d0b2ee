"""당장 가장 좋은 치킨집을 하나씩 더한다."""

HOUSE, SHOP = 1, 2
INF = 10**9


def city_distance(
    houses: list[tuple[int, int]], chosen: list[tuple[int, int]]
) -> int:
    total = 0
    for r, c in houses:
        nearest = INF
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
    best = min(shops, key=lambda shop: city_distance(houses, chosen + [shop]))
    return choose(houses, shops, m, chosen + [best], start)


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
