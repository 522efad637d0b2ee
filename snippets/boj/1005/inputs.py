from collections.abc import Iterator
from itertools import pairwise
from random import Random

from haeseol import Reader, gen

MAX_N, MAX_K, MAX_COST = 1_000, 100_000, 100_000


def agreeing(rng: Random, order: list[int], k: int) -> list[tuple[int, int]]:
    """순서 하나를 미리 정해 두고 거기에 맞는 규칙만 뽑으면 사이클이 없다."""
    places = gen.edges(rng, len(order), k)
    return [(order[min(p) - 1], order[max(p) - 1]) for p in places]


def one_test(rng: Random, size: int) -> str:
    n = rng.randint(size // 3 + 2, size // 2 + 2)
    order = rng.sample(range(1, n + 1), n)
    rules = agreeing(rng, order, rng.randint(1, 2 * n - 2))
    # 시간이 0인 건물이 자주 나오게 한다.
    cost = gen.integers(rng, n, 0, rng.choice([1, 9, 9, MAX_COST]))
    w = rng.choice([order[-1], rules[0][1], rng.choice(order)])
    return gen.lines([n, len(rules)], cost, *rules, w)


def generate(rng: Random, size: int) -> str:
    t = rng.choice([1, 1, 2, 3]) if size > 1 else 1
    return gen.lines(t) + "".join(one_test(rng, size) for _ in range(t))


def largest(rng: Random) -> Iterator[str]:
    # 모든 건물이 한 줄로 이어져 답이 가장 크고, 지름길이 많아 경로도 많다.
    order = rng.sample(range(1, MAX_N + 1), MAX_N)
    rules = [*pairwise(order), *agreeing(rng, order, MAX_K - MAX_N + 1)]
    rng.shuffle(rules)
    test = gen.lines([MAX_N, MAX_K], [MAX_COST] * MAX_N, *rules, order[-1])
    # T의 상한은 알려져 있지 않다.
    yield gen.lines(3) + test * 3
    # 시간이 모두 0이면, 0을 미계산으로 읽는 풀이는 모든 경로를 따라간다.
    yield gen.lines(1, [MAX_N, MAX_K], [0] * MAX_N, *rules, order[-1])
    # 작은 테스트가 많으면 매번 가장 큰 표를 새로 만드는 풀이가 느리다.
    yield gen.lines(1000) + "".join(one_test(rng, 10) for _ in range(1000))


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(int(read.line("[1-9][0-9]{0,8}", "1 이상의 정수 T"))):
            n, k = read.ints((2, MAX_N), (1, MAX_K))
            read.row(n, 0, MAX_COST)
            read.graph(n, k, directed=True, repeats=True, acyclic=True)
            read.int(1, n)
