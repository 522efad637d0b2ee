from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    count = min(2 + size // 2, 14)
    numbers = gen.integers(rng, count, 1, rng.choice([3, 9, 50]))
    # 아무 목표나 고르면 답이 거의 언제나 0이다.
    target = abs(sum(rng.choice([x, -x]) for x in numbers)) or 1
    if rng.random() < 0.15:
        target = gen.integer(rng, 1, rng.choice([sum(numbers), 1000]))
    return gen.arguments(numbers, target)


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments([1] * 20, 2)
    yield gen.arguments([50] * 20, 1000)
    numbers = rng.sample(range(1, 51), 20)
    yield gen.arguments(numbers, 2 + sum(numbers) % 2)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((2, 20), 1, 50)
        read.int(1, 1000)
