"""치킨 배달: 남길 치킨집 M개의 조합을 모두 해 본다."""

HOUSE, SHOP = 1, 2
# 어떤 거리의 합보다도 큰 수.
INF = 10**9


# --8<-- [start:city_distance]
def city_distance(
    houses: list[tuple[int, int]], chosen: list[tuple[int, int]]
) -> int:
    total = 0
    for r, c in houses:
        # --8<-- [start:house]
        # 가장 가까운 치킨집은 집마다 새로 찾는다.
        nearest = INF
        for shop_r, shop_c in chosen:
            nearest = min(nearest, abs(r - shop_r) + abs(c - shop_c))
        total += nearest
        # --8<-- [end:house]
    return total
    # --8<-- [end:city_distance]


# --8<-- [start:choose]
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
    # 번호가 커지는 순서로만 골라야 같은 조합이 다시 나오지 않는다.
    for i in range(start, len(shops)):
        chosen.append(shops[i])
        best = min(best, choose(houses, shops, m, chosen, i + 1))
        chosen.pop()
    return best
    # --8<-- [end:choose]


def main() -> None:
    # --8<-- [start:read]
    n, m = map(int, input().split())
    houses, shops = [], []
    for r in range(n):
        row = list(map(int, input().split()))
        for c in range(n):
            if row[c] == HOUSE:
                houses.append((r, c))
            elif row[c] == SHOP:
                shops.append((r, c))
    # --8<-- [end:read]
    print(choose(houses, shops, m, [], 0))


if __name__ == "__main__":
    main()
