from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = rng.randint((size + 1) // 2, size)
    top = rng.choice([3, 9, 9, 10_000])
    return gen.lines(n, *gen.integers(rng, n, 1, top))


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines(300, *[10_000] * 300)
    yield gen.lines(300, *rng.choices(range(1, 10_001), k=300))


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(read.int(1, 300)):
            read.int(1, 10_000)
