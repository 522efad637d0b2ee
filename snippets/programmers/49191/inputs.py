from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = rng.randint(2, min(100, 3 + size // 3))
    ranking = rng.sample(range(1, n + 1), n)
    # 순위가 이웃한 선수끼리의 경기가 많아야 순위가 정해지는 선수가 나온다.
    near, far = rng.choice([0.5, 0.8, 1]), rng.choice([0, 0, 0.3, 0.8])
    results = [pair for pair in pairwise(ranking) if rng.random() < near]
    results += [
        pair for pair in combinations(ranking, 2) if rng.random() < far
    ]
    rng.shuffle(results)
    return gen.arguments(n, results or [ranking[:2]])


def largest(rng: Random) -> Iterator[str]:
    ranking = rng.sample(range(1, 101), 100)
    pairs = list(combinations(ranking, 2))
    # 결과가 가장 많고 길의 가짓수도 폭발한다.
    yield gen.arguments(100, rng.sample(pairs, 4500))
    # 99명을 거쳐야 우열이 가려진다.
    yield gen.arguments(100, rng.sample(list(pairwise(ranking)), 99))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 100)
        read.graph(
            n, (1, 4500), directed=True, repeats=True, acyclic=True, json=True
        )
