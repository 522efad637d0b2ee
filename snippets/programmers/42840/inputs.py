from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

CYCLES = ["12345", "21232425", "3311224455"]


def generate(rng: Random, size: int) -> str:
    n = min(size, 10_000)
    if rng.random() < 0.3:
        return gen.arguments(gen.integers(rng, n, 1, 5))
    # 누군가 찍은 번호를 정답으로 삼아야 패턴의 모든 칸이 점수에 걸린다.
    cycles = rng.choices(CYCLES, k=n)
    return gen.arguments([int(c[i % len(c)]) for i, c in enumerate(cycles)])


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(rng.choices(range(1, 6), k=10_000))
    # 1번과 3번이 2,000점으로 비긴다.
    yield gen.arguments([5] * 10_000)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((1, 10_000), 1, 5)
