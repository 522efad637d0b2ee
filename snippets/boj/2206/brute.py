"""벽을 그대로 둔 지도와 하나씩 없앤 지도에서 따로 길을 찾는다."""

Cell = tuple[int, int]


def distance(cells: set[Cell], goal: Cell) -> int | None:
    edge, left, count = {(0, 0)}, cells - {(0, 0)}, 1
    while edge and goal not in edge:
        edge = left & {
            near
            for r, c in edge
            for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        }
        left -= edge
        count += 1
    return count if edge else None


def main() -> None:
    n, m = map(int, input().split())
    grid = {(r, c): x for r in range(n) for c, x in enumerate(input())}
    cells = {cell for cell in grid if grid[cell] == "0"}
    maps = [cells] + [cells | {cell} for cell in grid if grid[cell] == "1"]
    counts = [distance(each, (n - 1, m - 1)) for each in maps]
    print(min((count for count in counts if count), default=-1))


if __name__ == "__main__":
    main()
