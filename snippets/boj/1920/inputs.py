from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, LOW, HIGH = 100_000, -(2**31), 2**31 - 1


def generate(rng: Random, size: int) -> str:
    low, high = rng.choice([(1, 2 * size), (-size, size), (LOW, HIGH)])
    a = gen.integers(rng, size, low, high)
    # 있는 수와 그 이웃을 섞어 묻는다.
    near = [x + step for x in a for step in (-1, 0, 0, 1)]
    pool = [x for x in near if LOW <= x <= HIGH] + [low, high]
    queries = rng.choices(pool, k=rng.randint(1, size + 1))
    return gen.lines(size, a, len(queries), queries)


def largest(rng: Random) -> Iterator[str]:
    values = rng.sample(range(LOW, HIGH + 1), 2 * COUNT)
    a = values[:COUNT]
    # 없는 수만 물으면 어느 탐색도 도중에 끝나지 않는다.
    yield gen.lines(COUNT, a, COUNT, values[COUNT:])
    yield gen.lines(COUNT, a, COUNT, rng.sample(a, COUNT))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.row(read.int(1, COUNT), LOW, HIGH)
        read.row(read.int(1, COUNT), LOW, HIGH)
