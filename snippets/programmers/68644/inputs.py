from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, HIGH = 100, 100


def generate(rng: Random, size: int) -> str:
    count = rng.randint(2, min(size + 1, COUNT))
    high = rng.choice([9, HIGH, HIGH])
    return gen.arguments(gen.integers(rng, count, 0, high))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(rng.sample(range(HIGH + 1), COUNT))
    yield gen.arguments([0, HIGH] * (COUNT // 2))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((2, COUNT), 0, HIGH)
