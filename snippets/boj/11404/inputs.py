from collections.abc import Iterator
from itertools import pairwise
from random import Random

from haeseol import Reader, gen

MAX_M = MAX_COST = 100_000


def chain(rng: Random, n: int, cost: int) -> list[tuple[int, int, int]]:
    """번호가 뒤섞인 외길. 반복문의 순서와 무한대의 크기를 시험한다."""
    order = rng.sample(range(1, n + 1), n)
    return [(a, b, cost) for a, b in pairwise(order)]


def generate(rng: Random, size: int) -> str:
    n = min(size + 1, 20 + size // 8)
    pairs = gen.edges(rng, n, rng.randint(1, 3 * n - 4))
    # 같은 구간의 노선을 일부러 겹친다.
    pairs += rng.choices(pairs, k=rng.randint(0, n // 2))
    dearest = rng.choice([3, 9, MAX_COST if size > 3 else 9])
    buses = [(a, b, gen.integer(rng, 1, dearest)) for a, b in pairs]
    shape = rng.choice(["random", "random", "detour", "chain"])
    if shape == "detour":
        buses += chain(rng, n, 1)
    elif shape == "chain":
        buses = chain(rng, n, rng.choice([1, MAX_COST]))
    rng.shuffle(buses)
    return gen.lines(n, len(buses), *buses)


def largest(rng: Random) -> Iterator[str]:
    pairs = gen.edges(rng, 100, MAX_M)
    buses = [(a, b, rng.randint(1, MAX_COST)) for a, b in pairs]
    yield gen.lines(100, MAX_M, *buses)
    # 가능한 가장 큰 비용 9,900,000이 나온다.
    yield gen.lines(100, 99, *chain(rng, 100, MAX_COST))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 100)
        for _ in range(read.int(1, MAX_M)):
            a, b, _ = read.ints((1, n), (1, n), (1, MAX_COST))
            read.require(a != b, "출발 도시와 도착 도시는 달라야 합니다.")
