from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = rng.randint(max(1, min(size, 100) // 2), min(size + 1, 100))
    # 간선이 정점 수 안팎이어야 감염되는 쪽과 안 되는 쪽이 함께 나온다.
    links = gen.edges(rng, n, rng.randint(0, 3 * n // 2), simple=True)
    if rng.random() < 0.2:
        links = gen.tree(rng, n)
    return gen.lines(n, len(links), *links)


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines(100, 4950, *gen.edges(rng, 100, 4950, simple=True))
    # 먼 쪽부터 적은 한 줄짜리 그래프.
    yield gen.lines(100, 99, *((v, v - 1) for v in range(100, 1, -1)))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, 100)
        read.graph(n, read.int(0, n * (n - 1) // 2))
