from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 5000


def generate(rng: Random, size: int) -> str:
    return gen.lines([size, gen.integer(rng, 1, size)])


def largest(rng: Random) -> Iterator[str]:
    # 세는 횟수 N × K가 가장 많다.
    yield gen.lines([LIMIT, LIMIT])
    yield gen.lines([LIMIT, 1])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, k = read.ints((1, LIMIT), (1, LIMIT))
        read.require(k <= n, "K는 N 이하여야 합니다.")
