from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def written(rng: Random, edges: list[tuple[int, int]]) -> str:
    return gen.lines(len(edges) + 1, *(rng.sample(edge, 2) for edge in edges))


def generate(rng: Random, size: int) -> str:
    return written(rng, gen.tree(rng, size + 1))


def largest(rng: Random) -> Iterator[str]:
    # 가장 깊은 트리와 가장 넓은 트리.
    n = 100_000
    line = [1, *rng.sample(range(2, n + 1), n - 1)]
    yield written(rng, rng.sample(list(zip(line, line[1:])), n - 1))
    yield written(rng, [(n, v) for v in range(1, n)])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.tree(read.int(2, 100_000))
