from collections.abc import Iterator
from itertools import pairwise
from random import Random

from haeseol import Reader, gen


def agreeing(rng: Random, line: list[int], m: int) -> list[tuple[int, int]]:
    """줄 하나를 미리 정해 두고 거기에 맞는 조건만 뽑으면 모순이 없다."""
    places = gen.edges(rng, len(line), m)
    return [(line[min(p) - 1], line[max(p) - 1]) for p in places]


def generate(rng: Random, size: int) -> str:
    n = rng.randint(size // 2 + 2, size + 1)
    line = rng.sample(range(1, n + 1), n)
    pairs = agreeing(rng, line, rng.randint(1, rng.choice([size, 3 * size])))
    if rng.random() < 0.2:
        pairs += pairwise(line)  # 답이 하나뿐인 입력
    if rng.random() < 0.3:
        pairs.append(rng.choice(pairs))
    rng.shuffle(pairs)
    return gen.lines([n, len(pairs)], *pairs)


def largest(rng: Random) -> Iterator[str]:
    n, m = 32_000, 100_000
    # 어느 번호에서 어느 방향으로 탐색해도 둘 중 하나는 깊이가 n에 이른다.
    for line in (list(range(n, 0, -1)), list(range(1, n + 1))):
        pairs = [*pairwise(line), *agreeing(rng, line, m - n + 1)]
        yield gen.lines([n, m], *pairs)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((2, 32_000), (1, 100_000))
        read.graph(n, m, directed=True, repeats=True, acyclic=True)
