from collections import Counter
from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def shuffled(rng: Random, info: list[int], parents: list[int]) -> str:
    """`parents`는 1번 노드부터의 부모다. 루트만 두고 번호를 섞는다."""
    n = len(info)
    label = [0, *rng.sample(range(1, n), n - 1)]
    edges = [[label[p], label[v]] for v, p in enumerate(parents, 1)]
    rng.shuffle(edges)
    return gen.arguments([info[label.index(v)] for v in range(n)], edges)


def two_paths(rng: Random) -> str:
    """가까운 양을 데려오면 먼 양 떼로 가는 길이 막힐 수 있는 트리."""
    near = [1] * rng.randint(1, 2) + [0]
    far = [1] * rng.randint(2, 3) + [0] * rng.randint(2, 4)
    trunk = [0] * rng.randint(3, 4)
    info = trunk + near + far
    parents = list(range(len(info) - 1))
    parents[len(trunk) + len(near) - 1] = len(trunk) - 1
    return shuffled(rng, info, parents)


def generate(rng: Random, size: int) -> str:
    if size > 10 and rng.random() < 0.3:
        return two_paths(rng)
    n = rng.randint(2 + min(size, 20) // 3, min(size + 1, 17))
    parents: list[int] = []
    for v in range(1, n):
        parents.append(
            rng.choice([p for p in range(v) if parents.count(p) < 2])
        )
    rate = rng.choice([0.3, 0.5])
    info = [0] + [int(rng.random() < rate) for _ in parents]
    return shuffled(rng, info, parents)


def largest(rng: Random) -> Iterator[str]:
    # 방문 순서가 가장 많은 모양. 모두 양이거나, 잎의 일부만 늑대다.
    parents = [v // 2 for v in range(16)]
    yield shuffled(rng, [0] * 17, parents)
    yield shuffled(rng, [0] * 12 + [1] * 5, parents)


def validate(text: str) -> None:
    with Reader(text) as read:
        info = read.numbers((2, 17), 0, 1)
        read.require(info[0] == 0, "0번 노드는 양이어야 합니다.")
        last = len(info) - 1
        edges = read.records(last, (0, last), (1, last))
        reached = {0}
        for _ in edges:
            reached |= {child for parent, child in edges if parent in reached}
        read.require(
            len(reached) == len(info),
            "0번에서 [부모, 자식] 간선을 따라 모든 노드에 닿아야 합니다.",
        )
        children = Counter(parent for parent, _ in edges)
        read.require(max(children.values()) <= 2, "자식은 둘까지입니다.")
