from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

MOST = 1_000_000


def generate(rng: Random, size: int) -> str:
    n = rng.randint(3, 4 + size // 3)
    return gen.arguments(gen.integers(rng, n, 0, rng.choice([2, 9, 1000])))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(rng.choices(range(1001), k=MOST))
    yield gen.arguments([1000] * MOST)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((3, MOST), 0, 1000)
