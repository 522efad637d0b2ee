from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = 9 + size
    top = 9 if size <= 12 else 10_000
    a = gen.integers(rng, n, 1, top)
    length = rng.choice([1, 2, rng.randint(1, n), rng.randint(1, n), n])
    start = rng.choice([0, n - length, rng.randint(0, n - length)])
    if rng.random() < 0.6:
        # 고른 구간에만 큰 수를 두어, 그 구간을 놓치면 답이 달라지게 한다.
        a = gen.integers(rng, n, 1, top // 2)
        a[start : start + length] = gen.integers(
            rng, length, top // 2 + 1, top
        )
    s = sum(a[start : start + length]) + rng.choice([-1, 0, 0, 1])
    return gen.lines([n, max(s, 1)], a)


def largest(rng: Random) -> Iterator[str]:
    n = 99_999
    # 구간의 수와 길이가 모두 N의 절반쯤이라 다시 더하는 풀이가 가장 느리다.
    yield gen.lines([n, 10**8], [rng.randint(1500, 2500) for _ in range(n)])
    yield gen.lines([n, 1], [10_000] * n)
    yield gen.lines([n, 10**8], [1000] * n)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, _ = read.ints((10, 99_999), (1, 10**8))
        read.row(n, 1, 10_000)
