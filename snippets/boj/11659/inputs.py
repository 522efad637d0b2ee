from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def span(rng: Random, n: int) -> list[int]:
    return sorted(gen.integer(rng, 1, n) for _ in range(2))


def generate(rng: Random, size: int) -> str:
    n, m = rng.randint((size + 1) // 2, size), rng.randint(1, size // 2 + 1)
    a = gen.integers(rng, n, 1, rng.choice([9, 9, 1000]))
    return gen.lines([n, m], a, *(span(rng, n) for _ in range(m)))


def largest(rng: Random) -> Iterator[str]:
    n = m = 100_000
    # 거의 전체를 묻되, 답을 기억해 두어도 소용없게 양 끝을 흔든다.
    wide = ([rng.randint(1, 999), n - rng.randrange(999)] for _ in range(1, m))
    yield gen.lines([n, m], [1000] * n, [1, n], *wide)
    a = rng.choices(range(1, 1001), k=n)
    yield gen.lines([n, m], a, *(span(rng, n) for _ in range(m)))
    # 질의가 하나뿐이면 누적 합을 느리게 만드는 풀이만 오래 걸린다.
    yield gen.lines([n, 1], a, [1, n])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((1, 100_000), (1, 100_000))
        read.row(n, 1, 1000)
        for _ in range(m):
            i, j = read.row(2, 1, n)
            read.require(i <= j, "i는 j 이하여야 합니다.")
