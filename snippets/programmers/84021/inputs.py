from collections.abc import Iterator
from itertools import product
from random import Random

from haeseol import Reader, gen

Cell = tuple[int, int]
MOST_CELLS = 6


def is_small(cells: set[Cell], start: Cell) -> bool:
    """start가 속한 덩어리가 여섯 칸 이하인가."""
    group, stack = {start}, [start]
    while stack and len(group) <= MOST_CELLS:
        r, c = stack.pop()
        fresh = {
            (r - 1, c),
            (r + 1, c),
            (r, c - 1),
            (r, c + 1),
        } & cells - group
        group |= fresh
        stack += fresh
    return len(group) <= MOST_CELLS


def grow(rng: Random, n: int, cells: set[Cell], tries: int) -> set[Cell]:
    for _ in range(tries):
        cell = rng.randrange(n), rng.randrange(n)
        if is_small(cells, cell):
            cells.add(cell)
    return cells


def written(n: int, holes: set[Cell], pieces: set[Cell]) -> str:
    return gen.arguments(
        [[int((r, c) not in holes) for c in range(n)] for r in range(n)],
        [[int((r, c) in pieces) for c in range(n)] for r in range(n)],
    )


def puzzle(rng: Random, n: int) -> str:
    """빈자리를 돌리거나 뒤집고 조금 고쳐서, 맞거나 거의 맞는 조각을 만든다."""
    holes = grow(rng, n, set(), rng.choice([n, n * n, 2 * n * n]))
    pieces = set(holes)
    for _ in range(rng.randrange(4)):
        pieces = {(c, n - 1 - r) for r, c in pieces}
    if rng.random() < 0.3:
        pieces = {(c, r) for r, c in pieces}
    lost = rng.randint(0, len(pieces) // 3)
    pieces -= set(rng.sample(sorted(pieces), lost))
    return written(n, holes, grow(rng, n, pieces, rng.randint(0, n)))


def generate(rng: Random, size: int) -> str:
    return puzzle(rng, min(50, 3 + size // 4))


def largest(rng: Random) -> Iterator[str]:
    yield puzzle(rng, 50)
    board = list(product(range(50), repeat=2))
    singles = {(r, c) for r, c in board if (r + c) % 2 == 0}
    # 덩어리가 가장 많다.
    yield written(50, singles, singles)
    # 조각이 거의 모두 두 칸이라, 쌍마다 비교하면 매번 끝까지 찾는다.
    dominoes = {(r, c) for r, c in board if (r + c // 2) % 2 == 0}
    yield written(50, singles, dominoes)


def validate(text: str) -> None:
    with Reader(text) as read:
        board = read.grid((3, 50), (3, 50), 0, 1, json=True)
        n = len(board)
        read.require(len(board[0]) == n, "game_board는 정사각형이어야 합니다.")
        table = read.grid(n, n, 0, 1, json=True)
        for grid, value, name in (board, 0, "빈자리"), (table, 1, "조각"):
            places = product(range(n), repeat=2)
            cells = {(r, c) for r, c in places if grid[r][c] == value}
            read.require(
                bool(cells) and all(is_small(cells, cell) for cell in cells),
                f"{name}의 수는 1 이상, 크기는 1~6칸이어야 합니다.",
            )
