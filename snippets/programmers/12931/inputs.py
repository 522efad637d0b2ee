from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 100_000_000


def generate(rng: Random, size: int) -> str:
    length = min(size, gen.integer(rng, 1, 9))
    # 10으로 시작하는 수, 가운데에 0이 있는 수, 합이 큰 수가 자주 나온다.
    digits = rng.choice(["01", "019", "89", "0123456789"])
    n = int(gen.word(rng, digits, length))
    return gen.arguments(max(1, min(n, LIMIT)))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(LIMIT)
    yield gen.arguments(LIMIT - 1)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.int(1, LIMIT)
