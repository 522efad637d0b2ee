from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 두 자리 번호가 나와야 문자열로 정렬한 풀이가 드러난다.
    n = rng.randint(max(1, size // 2), size + 1)
    edges = gen.edges(rng, n, rng.randint(1, min(2 * n, size + 4)))
    if not edges or rng.random() < 0.1:
        loop = rng.randint(1, n)
        edges.append((loop, loop))
    return gen.lines([n, len(edges), gen.integer(rng, 1, n)], *edges)


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines([1000, 10_000, 1000], *gen.edges(rng, 1000, 10_000))
    # 한 줄로 이어져 재귀가 가장 깊다.
    yield gen.lines([1000, 999, 1], *[(v, v + 1) for v in range(1, 1000)])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m, start = read.ints((1, 1000), (1, 10_000), (1, 1000))
        read.require(start <= n, "V는 N 이하여야 합니다.")
        for _ in range(m):
            read.row(2, 1, n)
