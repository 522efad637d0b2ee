from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, (size + 1) // 2)
    return gen.lines(count, *gen.integers(rng, count, 1, min(size + 2, 10)))


def largest(rng: Random) -> Iterator[str]:
    # T의 상한은 정해져 있지 않다. 가능한 n이 모두 여러 번 나오게 한다.
    yield gen.lines(1000, *rng.choices(range(1, 11), k=1000))


def validate(text: str) -> None:
    with Reader(text) as read:
        count = int(read.line("[1-9][0-9]{0,8}", "1 이상의 정수 T"))
        for _ in range(count):
            read.int(1, 10)
