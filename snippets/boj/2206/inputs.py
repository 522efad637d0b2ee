from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

Grid = list[list[int]]


def written(wall: Grid) -> str:
    wall[0][0] = wall[-1][-1] = 0
    rows = ("".join(map(str, row)) for row in wall)
    return gen.lines([len(wall), len(wall[0])], *rows)


def scattered(rng: Random, n: int, m: int, share: float) -> Grid:
    return [[int(rng.random() < share) for _ in range(m)] for _ in range(n)]


def winding(rng: Random, n: int, m: int) -> Grid:
    """구불구불한 길 끝을 벽으로 막아, 부술 기회를 아껴야 하는 지도."""
    wall = [[1] * m for _ in range(n)]
    stack, route = [(0, 0)], []
    while stack and wall[-1][-1]:
        r, c = stack.pop()
        around = [
            (y, x)
            for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            if 0 <= y < n and 0 <= x < m
        ]
        if wall[r][c] and sum(not wall[y][x] for y, x in around) <= 1:
            wall[r][c] = 0
            route.append((r, c))
            stack += rng.sample(around, len(around))
    if rng.random() < 0.8:
        r, c = rng.choice(route[-4:])
        wall[r][c] = 1
    return wall


def generate(rng: Random, size: int) -> str:
    side = min(2 + size // 2, 9) if size <= 20 else min(size, 60)
    if size >= 4 and rng.random() < 0.6:
        n, m = rng.randint(2, side), rng.randint(side - 1, side)
        return written(winding(rng, *rng.sample([n, m], 2)))
    n, m = gen.integer(rng, 1, side), gen.integer(rng, 1, side)
    return written(scattered(rng, n, m, rng.choice([0, 0.2, 0.4, 0.6, 1])))


def largest(rng: Random) -> Iterator[str]:
    side = 1000
    # 도착 칸을 두 겹으로 막아 두 층을 끝까지 뒤지게 한다.
    # 흩어 놓은 벽 약 5만 개는 벽마다 다시 탐색하는 풀이를 막는다.
    wall = scattered(rng, side, side, 0.05)
    wall[0][1] = 0
    for row in wall[-3:]:
        row[-3:] = 1, 1, 1
    yield written(wall)
    # 답이 약 50만인 외길.
    bar = [1] * (side - 1)
    turn = [[0] * side, [*bar, 0], [0] * side, [0, *bar]]
    yield written([list(row) for row in turn * (side // 4)])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((1, 1000), (1, 1000))
        form = f"0과 1을 공백 없이 {m}개"
        rows = [read.line(f"[01]{{{m}}}", form) for _ in range(n)]
        read.require(
            rows[0][0] == rows[-1][-1] == "0",
            "왼쪽 위 칸과 오른쪽 아래 칸은 0이어야 합니다.",
        )
