from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(1 + size // 3, 8)
    return gen.lines([n, rng.randint(1, n)])


def largest(rng: Random) -> Iterator[str]:
    # 줄이 가장 많은 입력과 재귀가 가장 깊은 입력.
    yield gen.lines([8, 4])
    yield gen.lines([8, 8])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((1, 8), (1, 8))
        read.require(m <= n, "M은 N 이하여야 합니다.")
