from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    if size <= 4:
        return gen.lines(rng.randint(1, 3 * size))
    n = rng.randint(1, min(size**3, 100_000))
    if rng.random() < 0.5:
        # 두 나눗셈이 다 되는 수에서 어느 쪽을 고르는지 본다.
        n += -n % 6
    return gen.lines(n)


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines(1_000_000)
    yield gen.lines(999_999)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.int(1, 1_000_000)
