from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    factor = rng.randint(1, size)
    return gen.lines([factor * gen.integer(rng, 1, 3 * size) for _ in "ab"])


def largest(rng: Random) -> Iterator[str]:
    # 이웃한 피보나치 수에서 단계가 가장 많다.
    yield gen.lines([433_494_437, 701_408_733])
    yield gen.lines([10**9, 1])
    yield gen.lines([1, 10**9])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.ints((1, 10**9), (1, 10**9))
