from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = rng.randint((size + 1) // 2, size)
    # 모두 음수인 수열과, 넘어갈 만한 작은 음수가 낀 수열을 섞는다.
    low, high = rng.choice(
        [(-9, 9), (-9, 9), (-3, 9), (-9, -1), (-1, 0), (-1000, 1000)]
    )
    return gen.lines(n, gen.integers(rng, n, low, high))


def largest(rng: Random) -> Iterator[str]:
    n = 100_000
    yield gen.lines(n, rng.choices(range(-1000, 1001), k=n))
    yield gen.lines(n, [1000] * n)
    yield gen.lines(n, [-1000] * n)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.row(read.int(1, 100_000), -1000, 1000)
