from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(1 + size // 3, 8)
    # 출력이 수천 줄이 되지 않도록 N이 크면 M을 줄인다.
    return gen.lines([n, gen.integer(rng, 1, min(n, 5 if n < 7 else 3))])


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines([8, 8])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((1, 8), (1, 8))
        read.require(m <= n, "M은 N 이하여야 합니다.")
