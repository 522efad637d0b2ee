from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def command(rng: Random, n: int) -> list[int]:
    i, j = sorted(gen.integer(rng, 1, n) for _ in range(2))
    return [i, j, gen.integer(rng, 1, j - i + 1)]


def generate(rng: Random, size: int) -> str:
    n = min(size, 100)
    array = gen.integers(rng, n, 1, rng.choice([12, 100]))
    count = rng.randint(1, min(size // 2 + 1, 50))
    return gen.arguments(array, [command(rng, n) for _ in range(count)])


def largest(rng: Random) -> Iterator[str]:
    array = rng.sample(range(1, 101), 100)
    yield gen.arguments(array, [[1, 100, k] for k in range(2, 101, 2)])
    yield gen.arguments(array, [command(rng, 100) for _ in range(50)])


def validate(text: str) -> None:
    with Reader(text) as read:
        n = len(read.numbers((1, 100), 1, 100))
        for i, j, k in read.records((1, 50), (1, n), (1, n), (1, n)):
            read.require(i <= j, "i는 j 이하여야 합니다.")
            read.require(k <= j - i + 1, "k는 구간의 길이 이하여야 합니다.")
