from collections.abc import Iterator
from itertools import pairwise
from random import Random

from haeseol import Reader, gen


def written(rng: Random, n: int, edges: list[tuple[int, int]]) -> str:
    rng.shuffle(edges)
    return gen.arguments(n, [rng.sample(edge, 2) for edge in edges])


def generate(rng: Random, size: int) -> str:
    n = rng.randint(2, 2 + size)
    # 트리에 간선을 더해 사이클, 중복 간선, 제자리 간선을 만든다.
    extra = [
        (rng.randint(1, n), rng.randint(1, n))
        for _ in range(rng.choice([0, 1, n // 2, n]))
    ]
    return written(rng, n, gen.tree(rng, n) + extra)


def largest(rng: Random) -> Iterator[str]:
    n, m = 20_000, 50_000
    nodes = [1, *rng.sample(range(2, n + 1), n - 1)]
    line = list(pairwise(nodes))
    # 한 줄이면 거리가 가장 크고 재귀도 가장 깊다.
    yield written(rng, n, line + rng.choices(line, k=m - len(line)))
    # 층마다 노드가 둘이고 이웃한 층을 모두 이으면 최단 경로가 폭발한다.
    ladder = [
        (nodes[i], nodes[j])
        for j in range(1, n)
        for i in range(max(0, (j - 1) // 2 * 2 - 1), (j - 1) // 2 * 2 + 1)
    ]
    yield written(rng, n, ladder + rng.choices(ladder, k=m - len(ladder)))
    # 별이면 큐가 가장 길고 답도 가장 크다.
    yield written(rng, n, [(1, v) for v in nodes[1:]])


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 20_000)
        read.graph(
            n, (1, 50_000), loops=True, repeats=True, connected=True, json=True
        )
