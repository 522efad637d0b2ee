from collections.abc import Iterator
from itertools import combinations
from random import Random

from haeseol import Reader, gen

INT_MAX = 2**31 - 1


def generate(rng: Random, size: int) -> str:
    n = rng.randint(1, min(size, 100) if size > 20 else min(size, 7))
    # 트리의 비용을 다 더해도 32비트에 들어가게 한다.
    dearest = rng.choice([3, 20, 20, INT_MAX // max(n - 1, 1)])
    tree = gen.tree(rng, n, first=0)
    costs = [[a, b, rng.randint(0, dearest)] for a, b in tree]
    spare = [
        (a, b)
        for a, b in combinations(range(n), 2)
        if (a, b) not in tree and (b, a) not in tree
    ]
    for pair in rng.sample(spare, min(len(spare), rng.randint(0, n))):
        cost = INT_MAX if rng.random() < 0.05 else rng.randint(0, dearest)
        costs.append([*rng.sample(pair, 2), cost])
    rng.shuffle(costs)
    return gen.arguments(n, costs)


def largest(rng: Random) -> Iterator[str]:
    pairs = list(combinations(range(100), 2))
    yield gen.arguments(
        100, [[*rng.sample(pair, 2), rng.randint(0, 10**6)] for pair in pairs]
    )
    # 싼 다리가 한 줄로 이어지고, 마지막 섬은 가장 비싼 다리로만 닿는다.
    yield gen.arguments(
        100,
        [[b, a, INT_MAX if b == 99 else b - a - 1] for a, b in pairs],
    )


def cheapest_total(n: int, costs: list[list[int]]) -> int:
    """0번 섬에서 가장 싼 다리로 한 섬씩 넓혀 간 비용(프림 알고리즘)."""
    reached = {0}
    total = 0
    while len(reached) < n:
        cost, a, b = min(
            (cost, a, b)
            for a, b, cost in costs
            if (a in reached) != (b in reached)
        )
        reached |= {a, b}
        total += cost
    return total


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, 100)
        count = (n - 1, n * (n - 1) // 2)
        costs = read.graph(
            n, count, (0, INT_MAX), first=0, connected=True, json=True
        )
        read.require(
            cheapest_total(n, costs) <= INT_MAX,
            "답이 부호 있는 32비트 정수에 들어가야 합니다.",
        )
