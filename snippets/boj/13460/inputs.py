from collections.abc import Iterator
from itertools import product
from random import Random

from haeseol import Reader, gen

Cell = tuple[int, int]
Floor = dict[Cell, str]

# 구멍이 막혀 있고 배치가 많아서 10번을 끝까지 탐색해야 하는 판.
CROWDED = """\
##########
#..##..#.#
##....#..#
#....#..##
###B..R#.#
#...#....#
#....#...#
#..#....##
##....##O#
##########
"""


def around(cell: Cell) -> list[Cell]:
    r, c = cell
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def written(rng: Random, floor: Floor) -> str:
    """바닥을 벽으로 둘러싸고, 아무렇게나 뒤집어 적는다."""
    rows, cols = (
        range(min(axis) - 1, max(axis) + 2)[:: rng.choice([1, -1])]
        for axis in zip(*floor, strict=True)
    )
    board = ["".join(floor.get((r, c), "#") for c in cols) for r in rows]
    if rng.random() < 0.5:
        board = ["".join(line) for line in zip(*board, strict=True)]
    return gen.lines([len(board), len(board[0])], *board)


def corridor(rng: Random, tilts: int) -> Floor:
    """곧은 구간이 tilts개인 외길. 정확히 그만큼 기울여야 한다."""
    # 오른쪽과 아래로 번갈아 가며, 8 × 8에 남는 여유만큼 구간을 늘인다.
    lengths = [1] * tilts
    for axis in (0, 1):
        legs = range(axis, tilts, 2)
        for _ in range(rng.randint(0, min(len(legs), 7 - len(legs)))):
            lengths[rng.choice(legs)] += 1
    path = [(0, 0)]
    for leg, length in enumerate(lengths):
        for _ in range(length):
            r, c = path[-1]
            path.append((r + leg % 2, c + 1 - leg % 2))
    floor = dict.fromkeys(path, ".") | {path[0]: "R", path[-1]: "O"}
    # 파란 구슬은 길과 닿지 않는 방에서 따로 구른다.
    near = {cell for step in path for cell in around(step)}
    height, width = (min(end + 3, 8) for end in path[-1])
    box = product(range(height), range(width))
    apart = [cell for cell in box if cell not in near]
    room = rng.sample(apart, rng.randint(1, len(apart)))
    return floor | dict.fromkeys(room, ".") | {room[0]: "B"}


def scattered(rng: Random, height: int, width: int) -> Floor:
    cells = list(product(range(height), range(width)))
    walls = round(len(cells) * rng.choice([0, 0.1, 0.2, 0.2, 0.3]))
    cells = rng.sample(cells, max(3, len(cells) - walls))
    if rng.random() < 0.6:
        # 두 구슬이 가까우면 서로 막거나 함께 빠지는 일이 잦다.
        r, c = cells[0]
        cells[:-1] = sorted(
            cells[:-1], key=lambda x: abs(x[0] - r) + abs(x[1] - c)
        )
    marks = {cells[0]: "R", cells[1]: "B", cells[-1]: "O"}
    return dict.fromkeys(cells, ".") | marks


def generate(rng: Random, size: int) -> str:
    if size >= 8 and rng.random() < 0.25:
        tilts = rng.choice([10, 10, 11, 11, rng.randint(2, 13)])
        return written(rng, corridor(rng, tilts))
    most = min(3 + size // 3, 8)
    height = rng.randint(max(1, most - 3), most)
    width = rng.randint(max(3, most - 2), most)
    return written(rng, scattered(rng, height, width))


def largest(rng: Random) -> Iterator[str]:
    yield "10 10\n" + CROWDED
    yield written(rng, corridor(rng, 11))
    yield written(rng, scattered(rng, 8, 8))


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((3, 10), (3, 10))
        read.board(n, m, "#.", once="ORB", border="#")
