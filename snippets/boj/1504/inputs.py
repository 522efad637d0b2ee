from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random

from haeseol import Reader, gen

MAX_N, MAX_E = 800, 200_000


def heavy_chain(n: int) -> str:
    """경유지가 양 끝에, 1번과 N번이 가운데에 나란히 있어 답이 가장 크다."""
    order = list(range(2, n))
    order[n // 2 - 1 : n // 2 - 1] = [1, n]
    edges = [(a, b, 1000) for a, b in pairwise(order)]
    return gen.lines([n, n - 1], *edges, [order[0], order[-1]])


def generate(rng: Random, size: int) -> str:
    n = rng.randint(size // 2 + 2, size + 1)
    if size > 5 and rng.random() < 0.1:
        return heavy_chain(n)
    if rng.random() < 0.3:
        # 트리에서는 갔던 길을 되돌아 나와야 한다.
        pairs = gen.tree(rng, n)
    else:
        count = rng.choice([0, n - 2, n, 2 * n, 2 * n, 3 * n])
        pairs = gen.edges(rng, n, count, simple=True)
    heaviest = rng.choice([3, 9, 1000 if size > 3 else 9])
    edges = [(a, b, gen.integer(rng, 1, heaviest)) for a, b in pairs]
    v1 = gen.integer(rng, 1, n - 1)
    v2 = rng.choice([v for v in range(2, n + 1) if v != v1])
    return gen.lines([n, len(edges)], *edges, [v1, v2])


def largest(rng: Random) -> Iterator[str]:
    # 멀리 건너뛸수록 손해여서 같은 정점의 거리가 여러 번 줄어든다.
    pairs = list(combinations(range(1, MAX_N + 1), 2))
    pairs.sort(key=lambda pair: pair[1] - pair[0])
    edges = [(a, b, min(25 * (b - a) - 24, 1000)) for a, b in pairs[:MAX_E]]
    rng.shuffle(edges)
    yield gen.lines([MAX_N, MAX_E], *edges, [MAX_N - 1, 2])
    yield heavy_chain(MAX_N)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((2, MAX_N), (0, MAX_E))
        read.graph(n, m, (1, 1000))
        v1, v2 = read.ints((1, n - 1), (2, n))
        read.require(v1 != v2, "v1과 v2는 서로 달라야 합니다.")
