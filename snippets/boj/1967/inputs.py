from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    edges = gen.tree(rng, size)
    # 루트가 1번이 되도록 두 번호를 맞바꾼다.
    [root] = set(range(1, size + 1)) - {child for _, child in edges}
    swap = {root: 1, 1: root}
    pairs = sorted((swap.get(a, a), swap.get(b, b)) for a, b in edges)
    lengths = gen.integers(rng, size - 1, 1, rng.choice([9, 100]))
    return gen.lines(size, *((*e, w) for e, w in zip(pairs, lengths)))


def largest(rng: Random) -> Iterator[str]:
    # 가장 깊은 트리, 가장 넓은 트리, 리프 노드가 절반인 이진 트리.
    n = 10_000
    rest = range(2, n + 1)
    yield gen.lines(n, *((v - 1, v, 100) for v in rest))
    yield gen.lines(n, *((1, v, rng.randint(1, 100)) for v in rest))
    yield gen.lines(n, *((v // 2, v, rng.randint(1, 100)) for v in rest))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, 10_000)
        children: list[list[int]] = [[] for _ in range(n + 1)]
        seen, last = set(), (0, 0)
        for _ in range(n - 1):
            parent, child, _ = read.ints((1, n), (2, n), (1, 100))
            read.require(child not in seen, "부모가 둘인 노드가 있습니다.")
            read.require(
                (parent, child) > last,
                "간선은 부모, 자식의 번호 순으로 정렬해야 합니다.",
            )
            seen.add(child)
            last = parent, child
            children[parent].append(child)
        reached = [1]
        for v in reached:
            reached += children[v]
        read.require(len(reached) == n, "1번에서 닿지 않는 노드가 있습니다.")
