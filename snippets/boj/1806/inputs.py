from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = 10 + size // 3
    top = 9 if size <= 12 else 10_000
    a = gen.integers(rng, n, 1, rng.choice([top // 2, top]))
    # 한 구간에 큰 수를 모아, 그 구간을 놓치면 답이 달라지게 한다.
    length = gen.integer(rng, 1, n)
    start = gen.integer(rng, 0, n - length)
    peak = gen.integers(rng, length, top // 2 + 1, top)
    a[start : start + length] = peak
    s = sum(peak) + rng.randint(-1, 1)
    if rng.random() < 0.15:
        # 작은 N에도 범위의 끝에 있는 S를 짝지어 본다.
        s = gen.integer(rng, 1, 10**8)
    return gen.lines([n, s], a)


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
