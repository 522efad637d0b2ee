from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

Cell = tuple[int, int]


def around(r: int, c: int) -> list[Cell]:
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def connected(cells: set[Cell], goal: Cell) -> bool:
    left, stack = set(cells), [(0, 0)]
    while stack:
        cell = stack.pop()
        if cell in left:
            left.remove(cell)
            stack += around(*cell)
    return goal in cells - left


def written(n: int, m: int, cells: set[Cell]) -> str:
    rows = ("".join("01"[(r, c) in cells] for c in range(m)) for r in range(n))
    return gen.lines([n, m], *rows)


def corridors(rng: Random, n: int, m: int) -> set[Cell]:
    """서로 닿지 않게 판 통로. 위나 왼쪽으로 돌아가는 길이 자주 나온다."""
    cells: set[Cell] = set()
    stack = [(0, 0)]
    while stack:
        r, c = cell = stack.pop()
        touching = len(cells.intersection(around(r, c)))
        if 0 <= r < n and 0 <= c < m and cell not in cells and touching <= 1:
            cells.add(cell)
            stack += rng.sample(around(r, c), 4)
    return cells


def generate(rng: Random, size: int) -> str:
    side = min(2 + size // 2, 40)
    n, m = (rng.randint(max(2, side // 2), side) for _ in range(2))
    goal = n - 1, m - 1
    cells = corridors(rng, n, m) if rng.random() < 0.7 else {(0, 0)}
    cells.add(goal)
    walls = [(r, c) for r in range(n) for c in range(m) if (r, c) not in cells]
    rng.shuffle(walls)
    # 길이 날 때까지 벽을 허물고, 가끔은 더 허물어 갈림길을 만든다.
    while not connected(cells, goal):
        for _ in range(1 + len(walls) // 20):
            cells.add(walls.pop())
    share = rng.choice([0, 0, 0.2, 0.5, 0.8])
    cells.update(walls[: round(share * len(walls))])
    return written(n, m, cells)


def largest(rng: Random) -> Iterator[str]:
    # 벽이 없으면 최단 경로의 가짓수가 가장 많다.
    yield gen.lines([100, 100], *["1" * 100] * 100)
    # 약 5,000칸짜리 외길은 재귀 호출을 깊게 만든다.
    turn = ["1" * 100, "0" * 99 + "1", "1" * 100, "1" + "0" * 99]
    yield gen.lines([100, 100], *(turn * 25)[:99], "1" * 100)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((2, 100), (2, 100))
        form = f"0과 1을 공백 없이 {m}개"
        maze = [read.line(f"[01]{{{m}}}", form) for _ in range(n)]
        cells = {
            (r, c) for r in range(n) for c in range(m) if maze[r][c] == "1"
        }
        read.require(
            connected(cells, (n - 1, m - 1)),
            "왼쪽 위에서 오른쪽 아래까지 1로 이어진 길이 있어야 합니다.",
        )
