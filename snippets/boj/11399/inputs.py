from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    top = rng.choice([5, 20, 1000])
    return gen.lines(size, gen.integers(rng, size, 1, top))


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines(1000, range(1000, 0, -1))
    # 답이 가장 크다.
    yield gen.lines(1000, [1000] * 1000)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.row(read.int(1, 1000), 1, 1000)
