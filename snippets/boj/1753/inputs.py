from collections.abc import Iterator
from itertools import pairwise
from random import Random

from haeseol import Reader, gen

MAX_V, MAX_E = 20_000, 300_000


def generate(rng: Random, size: int) -> str:
    n = gen.integer(rng, 2, size + 1)
    order = rng.sample(range(1, n + 1), n)
    pairs = gen.edges(rng, n, rng.randint(1, 3 * size - 2))
    # 같은 두 정점을 잇는 간선을 일부러 겹친다.
    pairs += rng.choices(pairs, k=rng.randint(0, (size + 1) // 2))
    edges = [(u, v, gen.integer(rng, 1, 10)) for u, v in pairs]
    shape = rng.choice(["random", "random", "detour", "chain"])
    if shape == "detour":
        # 가벼운 간선으로 돌아가는 길이 곧장 가는 길을 이긴다.
        edges += [(u, v, rng.randint(1, 2)) for u, v in pairwise(order)]
    elif shape == "chain":
        edges = [(u, v, 10) for u, v in pairwise(order)]
    rng.shuffle(edges)
    return gen.lines([n, len(edges)], order[0], *edges)


def largest(rng: Random) -> Iterator[str]:
    # 번호가 작을수록 멀고, 건너뛰는 간선은 손해다. 거리순이 아닌
    # 탐색은 뒤쪽을 거듭 고치고, 겹친 간선은 낡은 항목을 9개씩 남긴다.
    edges = [(u, u - 2, 10) for u in range(3, MAX_V + 1)]
    for w in range(10, 0, -1):
        edges += [(u, u - 1, w) for u in range(2, MAX_V + 1)]
    while len(edges) < MAX_E:
        u = rng.randrange(1, MAX_V)
        edges.append((u, rng.randint(u + 1, MAX_V), 10))
    yield gen.lines([MAX_V, MAX_E], MAX_V, *edges)
    # 가능한 가장 먼 거리 199,990이 나온다.
    chain = [(u, u + 1, 10) for u in range(1, MAX_V)]
    yield gen.lines([MAX_V, len(chain)], 1, *chain)
    # 힙에 많은 정점이 한꺼번에 쌓인다.
    pairs = gen.edges(rng, MAX_V, MAX_E)
    edges = [(u, v, rng.randint(1, 10)) for u, v in pairs]
    yield gen.lines([MAX_V, MAX_E], pairs[0][0], *edges)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((2, MAX_V), (1, MAX_E))
        read.int(1, n)
        read.graph(n, m, (1, 10), directed=True, repeats=True)
