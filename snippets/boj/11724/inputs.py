from collections.abc import Iterator
from itertools import combinations
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = rng.randint(max(1, size // 2), size + 1)
    # 간선이 많으면 답이 거의 언제나 1이므로 성기게 잇는다.
    edges = gen.edges(rng, n, rng.randint(0, n + 1), simple=True)
    if rng.random() < 0.3:
        edges = gen.tree(rng, n)[rng.randint(0, 2) :]
    return gen.lines([n, len(edges)], *edges)


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines([1000, 499_500], *combinations(range(1, 1001), 2))
    # 재귀가 가장 깊어지는 그래프와 답이 가장 큰 그래프.
    yield gen.lines([1000, 999], *((v + 1, v) for v in range(1, 1000)))
    yield gen.lines([1000, 0])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((1, 1000), (0, 499_500))
        read.require(m <= n * (n - 1) // 2, "M은 N(N-1)/2 이하여야 합니다.")
        read.graph(n, m)
