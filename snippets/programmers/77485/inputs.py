from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

SIDE, QUERIES = 100, 10_000


def rectangle(rng: Random, rows: int, columns: int) -> list[int]:
    x1, x2 = sorted(rng.sample(range(1, rows + 1), 2))
    y1, y2 = sorted(rng.sample(range(1, columns + 1), 2))
    return [x1, y1, x2, y2]


def generate(rng: Random, size: int) -> str:
    # 좁은 격자를 여러 번 돌려야 작은 수가 안쪽과 모든 변에 흩어진다.
    side = min(2 + size // 3, SIDE)
    rows, columns = rng.randint(2, side), rng.randint(2, side)
    count = rng.randint(1, 2 * size)
    queries = [rectangle(rng, rows, columns) for _ in range(count)]
    if rng.random() < 0.5:
        queries[-1] = [1, 1, rows, columns]
    return gen.arguments(rows, columns, queries)


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(SIDE, SIDE, [[1, 1, SIDE, SIDE]] * QUERIES)
    queries = [rectangle(rng, SIDE, SIDE) for _ in range(QUERIES)]
    queries[-1] = [SIDE - 1, SIDE - 1, SIDE, SIDE]
    yield gen.arguments(SIDE, SIDE, queries)


def validate(text: str) -> None:
    with Reader(text) as read:
        rows, columns = read.int(2, SIDE), read.int(2, SIDE)
        bounds = (1, rows - 1), (1, columns - 1), (2, rows), (2, columns)
        for x1, y1, x2, y2 in read.records((1, QUERIES), *bounds):
            read.require(x1 < x2 and y1 < y2, "x1 < x2, y1 < y2여야 합니다.")
