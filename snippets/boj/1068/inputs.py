from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(size, 50)
    parents = [-1] * n
    for parent, child in gen.tree(rng, n, first=0):
        parents[child] = parent
    # 루트와, 형제가 없는 노드를 자주 지운다.
    alone = [v for v in range(n) if parents.count(parents[v]) == 1]
    cut = rng.choice(alone if rng.random() < 0.3 else range(n))
    return gen.lines(n, parents, cut)


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines(50, [*range(1, 50), -1], 0)
    yield gen.lines(50, [49] * 49 + [-1], rng.randrange(49))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, 50)
        parents = read.row(n, -1, n - 1)
        read.require(parents.count(-1) == 1, "-1은 하나만 있어야 합니다.")
        above = set(range(n))
        for _ in range(n):
            above = {parents[node] for node in above} - {-1}
        read.require(not above, "부모를 따라가면 루트에 닿아야 합니다.")
        read.int(0, n - 1)
