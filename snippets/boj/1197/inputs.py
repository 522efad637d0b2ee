from collections.abc import Iterator
from heapq import heappop, heappush
from random import Random

from haeseol import Reader, gen

LIMIT = 1_000_000


def generate(rng: Random, size: int) -> str:
    v = rng.randint((size + 1) // 2, size + 1)
    pairs = gen.tree(rng, v)
    pairs += gen.edges(rng, v, rng.randint(0, 2 * size))
    if not pairs or rng.random() < 0.2:
        loop = rng.randint(1, v)
        pairs.append((loop, loop))
    rng.shuffle(pairs)
    ranges = [(1, 9), (-3, 3), (0, 2), (-9, -1)]
    if size > 1:
        ranges.append((-LIMIT, LIMIT))
    weights = gen.integers(rng, len(pairs), *rng.choice(ranges))
    edges = [[*rng.sample(pair, 2), w] for pair, w in zip(pairs, weights)]
    return gen.lines([v, len(edges)], *edges)


def largest(rng: Random) -> Iterator[str]:
    v, e = 10_000, 100_000
    # 한 줄짜리 트리를 두 방향으로 만든 뒤 양 끝을 거듭 찾게 한다.
    # v번 정점은 가장 무거운 간선으로만 이어져서 도중에 멈출 수 없다.
    for sign in (1, -1):
        edges = [(a, a + 1, sign * a) for a in range(1, v - 1)]
        edges.append((1, v, LIMIT))
        edges += [
            (1 + i % 300, v - 1 - i // 300, rng.randrange(v, LIMIT))
            for i in range(e - len(edges))
        ]
        rng.shuffle(edges)
        yield gen.lines([v, e], *edges)
    # 답은 작지만 음수 간선만 더한 도중의 합은 32비트를 벗어난다.
    edges = [(a, a + 1, LIMIT * (-1) ** a) for a in range(1, v)]
    yield gen.lines([v, v - 1], *edges)


def validate(text: str) -> None:
    with Reader(text) as read:
        v, e = read.ints((1, 10_000), (1, 100_000))
        graph: list[list[tuple[int, int]]] = [[] for _ in range(v + 1)]
        for _ in range(e):
            a, b, weight = read.ints((1, v), (1, v), (-LIMIT, LIMIT))
            graph[a].append((weight, b))
            graph[b].append((weight, a))
        # 답의 범위도 입력의 조건이어서 프림 알고리즘으로 직접 구해 본다.
        joined: dict[int, int] = {}
        heap = [(0, 1)]
        while heap and len(joined) < v:
            weight, node = heappop(heap)
            if node not in joined:
                joined[node] = weight
                for edge in graph[node]:
                    if edge[1] not in joined:
                        heappush(heap, edge)
        read.require(len(joined) == v, "그래프는 연결되어 있어야 합니다.")
        read.require(
            -(2**31) <= sum(joined.values()) < 2**31,
            "답은 부호 있는 32비트 정수 범위에 들어야 합니다.",
        )
