from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def rectangle(rng: Random, n: int) -> list[int]:
    x1, x2 = sorted(gen.integer(rng, 1, n) for _ in range(2))
    y1, y2 = sorted(gen.integer(rng, 1, n) for _ in range(2))
    return [x1, y1, x2, y2]


def generate(rng: Random, size: int) -> str:
    n, m = size // 2 + 1, rng.randint(1, size)
    top = rng.choice([9, 9, 1000])
    table = [gen.integers(rng, n, 1, top) for _ in range(n)]
    return gen.lines([n, m], *table, *(rectangle(rng, n) for _ in range(m)))


def largest(rng: Random) -> Iterator[str]:
    n, m = 1024, 100_000
    # 거의 표 전체를 묻되, 답을 기억해 두어도 소용없게 모서리를 흔든다.
    near, far = range(1, 31), range(n - 29, n + 1)
    wide = (rng.choices(near, k=2) + rng.choices(far, k=2) for _ in range(m))
    yield gen.lines([n, m]) + gen.lines([1000] * n) * n + gen.lines(*wide)
    table = (rng.choices(range(1, 1001), k=n) for _ in range(n))
    yield gen.lines([n, m], *table, *(rectangle(rng, n) for _ in range(m)))


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((1, 1024), (1, 100_000))
        for _ in range(n):
            read.row(n, 1, 1000)
        for _ in range(m):
            x1, y1, x2, y2 = read.row(4, 1, n)
            read.require(x1 <= x2, "x1은 x2 이하여야 합니다.")
            read.require(y1 <= y2, "y1은 y2 이하여야 합니다.")
