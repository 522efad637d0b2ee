from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 50개쯤이면 나머지를 미룬 풀이가 64비트도 넘는다.
    n = size if size <= 15 else 3 * size
    rate = rng.choice([0.1, 0.5, 0.5, 0.9])
    return gen.arguments(n, [int(rng.random() < rate) for _ in range(n)])


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(100_000, [1] * 100_000)
    yield gen.arguments(100_000, rng.choices([0, 1], k=100_000))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers(read.int(1, 100_000), 0, 1)
