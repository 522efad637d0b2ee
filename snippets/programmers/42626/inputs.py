from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

MOST = 10**6


def generate(rng: Random, size: int) -> str:
    count = rng.randint(2 + size // 4, 2 + size)
    top = rng.choice([0, 3, 9, 9, 30, 30, MOST])
    scoville = gen.integers(rng, count, 0, top)
    # 끝까지 섞으며 나오는 최솟값의 언저리에서 답이 바뀐다.
    foods = sorted(scoville)
    edges = [foods[0]]
    while len(foods) > 1:
        foods = sorted([foods[0] + 2 * foods[1], *foods[2:]])
        edges.append(foods[0])
    k = rng.choice([edges[-1], *edges]) + rng.choice([0, 1])
    if rng.random() < 0.15:
        k = gen.integer(rng, 0, 10**9)
    return gen.arguments(scoville, min(k, 10**9))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(rng.choices(range(MOST + 1), k=MOST), 10**9)
    # 하나가 남을 때까지 섞어도 그대로다.
    yield gen.arguments([0] * MOST, 1)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((2, MOST), 0, MOST)
        read.int(0, 10**9)
