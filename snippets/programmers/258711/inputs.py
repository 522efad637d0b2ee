from collections.abc import Iterator
from itertools import chain, pairwise
from random import Random

from haeseol import Reader, gen

MOST = 1_000_000
DEAD_END, TAKEN = 0, -1  # 정점의 번호로 쓰이지 않는 값
BAD_SHAPE = "도넛도 막대도 8자도 아닌 조각이 있습니다."


def build(rng: Random, pieces: list[tuple[str, int]]) -> list[tuple[int, int]]:
    """(모양, 크기)의 조각들. 새 정점이 0번이고 번호에 빈틈이 없다."""
    edges: list[tuple[int, int]] = []
    first = 1
    for shape, size in pieces:
        end = first + (2 * size + 1 if shape == "eight" else size)
        walk = list(range(first, end))
        if shape == "eight":
            walk.insert(size + 1, first)
        if shape != "bar":
            walk.append(first)
        edges += pairwise(walk)
        edges.append((0, rng.choice(walk)))
        first = end
    rng.shuffle(edges)
    return edges


def labelled(edges: list[tuple[int, int]], labels: list[int]) -> str:
    return gen.arguments([(labels[a], labels[b]) for a, b in edges])


def generate(rng: Random, size: int) -> str:
    pieces = [
        (rng.choice(["donut", "bar", "eight"]), rng.randint(1, 1 + size // 6))
        for _ in range(rng.randint(2, 2 + size // 6))
    ]
    edges = build(rng, pieces)
    count = max(map(max, edges)) + 1
    labels = rng.sample(range(1, count + rng.choice([1, 4])), count)
    if size == 20 and rng.random() < 0.3:
        labels[rng.randrange(count)] = MOST
    return labelled(edges, labels)


def largest(rng: Random) -> Iterator[str]:
    # 간선 100만 개의 6할은 아주 긴 조각 셋이고 4할은 가장 작은 조각들이다.
    long = [("donut", 199_998), ("bar", 200_000), ("eight", 99_999)]
    tiny = [("donut", 1), ("bar", 1), ("eight", 1)] * 50_000
    yield labelled(build(rng, long + tiny), list(range(MOST, 0, -1)))
    # 간선은 적고 번호만 큰 입력.
    yield gen.arguments([[1, MOST], [MOST, MOST], [1, 2]])


def read_edges(read: Reader) -> tuple[list[int], list[int]]:
    """출발점들과 도착점들. `read.records`는 100만 행을 읽기에 느리다."""
    edges = read.value()
    read.require(
        type(edges) is list
        and 2 <= len(edges) <= MOST
        and all(type(edge) is list and len(edge) == 2 for edge in edges),
        "간선 [a, b]가 2~1,000,000개인 리스트여야 합니다.",
    )
    ends = list(chain.from_iterable(edges))
    read.require(
        set(map(type, ends)) == {int} and 1 <= min(ends) <= max(ends) <= MOST,
        "번호는 1~1,000,000의 정수여야 합니다.",
    )
    return ends[::2], ends[1::2]


def take_walk(after: list[int], v: int, stop: int) -> list[int]:
    """`v`부터 `stop` 앞까지의 외길을 지우고 돌려준다."""
    walk = []
    while v != stop:
        if v == DEAD_END or after[v] == TAKEN:
            raise ValueError(BAD_SHAPE)
        walk.append(v)
        after[v], v = TAKEN, after[v]
    return walk


def take_pieces(
    after: list[int], forks: dict[int, list[int]], heads: set[int]
) -> Iterator[list[int]]:
    """8자와 막대를 먼저 지우면 도넛만 남는다."""
    for centre, starts in forks.items():
        loops = [take_walk(after, start, centre) for start in starts]
        if len(loops) != 2 or not len(loops[0]) == len(loops[1]) > 0:
            raise ValueError(BAD_SHAPE)
        yield [centre, *loops[0], *loops[1]]
    for head in heads:
        yield take_walk(after, head, DEAD_END)
    for v, onward in enumerate(after):
        if onward not in (DEAD_END, TAKEN):
            after[v] = TAKEN
            yield [v, *take_walk(after, onward, v)]


def validate(text: str) -> None:
    with Reader(text) as read:
        starts, ends = read_edges(read)
        # 갈림길은 forks에 따로 두어, 외길이 그리로 들어가면 걸리게 한다.
        after = [DEAD_END] * (max(starts + ends) + 1)
        forks: dict[int, list[int]] = {}
        for a, b in zip(starts, ends):
            if after[a] == DEAD_END:
                after[a] = b
            else:
                forks.setdefault(a, [after[a]]).append(b)
                after[a] = TAKEN
        sources = set(starts).difference(ends)
        created = sources & forks.keys()
        read.require(len(created) == 1, "새 정점이 꼭 하나 있어야 합니다.")
        entries = forks.pop(min(created))
        entered = set(entries)
        read.require(len(entered) == len(entries), "같은 간선이 있습니다.")
        inner = (b for a, b in zip(starts, ends) if a not in created)
        heads = ((sources - created) | entered).difference(inner)
        for piece in take_pieces(after, forks, heads):
            read.require(
                len(entered.intersection(piece)) == 1,
                "새 정점의 간선은 조각마다 하나씩이어야 합니다.",
            )
