from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, VALUE = 10**6, 10**9


def generate(rng: Random, size: int) -> str:
    n, top = rng.randint(1, size), rng.choice([3, 20, VALUE])
    return gen.lines(n, gen.integers(rng, n, -top, top))


def largest(rng: Random) -> Iterator[str]:
    # 값이 모두 다르고 뒤섞여 있을 때 정렬도 딕셔너리도 가장 크다.
    yield gen.lines(COUNT, rng.sample(range(-VALUE, VALUE + 1), COUNT))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.row(read.int(1, COUNT), -VALUE, VALUE)
