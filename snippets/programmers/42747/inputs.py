from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, HIGH = 1000, 10_000


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, size)
    # 인용 횟수가 논문의 수와 비슷해야 답이 경계에 걸린다.
    high = rng.choice([1, count, count + 1, 2 * count, HIGH])
    return gen.arguments(gen.integers(rng, count, 0, high))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments([HIGH] * COUNT)
    yield gen.arguments([0] * COUNT)
    yield gen.arguments(rng.sample(range(COUNT), COUNT))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((1, COUNT), 0, HIGH)
