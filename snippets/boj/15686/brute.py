"""치킨집마다 남길지 닫을지를 정하고, 남은 곳에서 한 칸씩 넓혀 집을 찾는다."""

from itertools import product


def main() -> None:
    n, m = map(int, input().split())
    cells = {
        (r, c): value
        for r in range(n)
        for c, value in enumerate(input().split())
    }
    houses = {cell for cell in cells if cells[cell] == "1"}
    # reach[i][t]는 i번 치킨집에서 t걸음 안에 닿는 집이다.
    reach = []
    for shop in (cell for cell in cells if cells[cell] == "2"):
        area, rings = {shop}, []
        for _ in range(2 * n):
            rings.append(area & houses)
            for r, c in list(area):
                area |= {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        reach.append(rings)
    totals = []
    for keep in product([False, True], repeat=len(reach)):
        kept = [rings for rings, stays in zip(reach, keep) if stays]
        if 1 <= len(kept) <= m:
            # 거리가 d인 집은 t = 0부터 d번 동안 닿지 않은 채로 남는다.
            left = (houses.difference(*rings) for rings in zip(*kept))
            totals.append(sum(map(len, left)))
    print(min(totals))


if __name__ == "__main__":
    main()
