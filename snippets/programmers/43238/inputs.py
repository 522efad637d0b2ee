from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

MOST = 10**9


def generate(rng: Random, size: int) -> str:
    desks = rng.randint(1, 1 + size // 2)
    n = gen.integer(rng, 1, rng.choice([2 + size, 2 + size, MOST]))
    times = gen.integers(rng, desks, 1, rng.choice([5, 20, MOST]))
    return gen.arguments(n, times)


def largest(rng: Random) -> Iterator[str]:
    slow = [rng.randint(MOST // 2, MOST) for _ in range(100_000)]
    yield gen.arguments(MOST, slow)
    # 가장 느린 심사대로 상한을 잡으면 인원의 합이 64비트를 넘는다.
    yield gen.arguments(MOST, [1] * 99_999 + [MOST])
    yield gen.arguments(MOST, [MOST])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.int(1, MOST)
        read.numbers((1, 100_000), 1, MOST)
