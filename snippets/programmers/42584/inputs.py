from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    highest = rng.choice([3, 9, 200, 10_000])
    return gen.arguments(gen.integers(rng, max(size, 2), 1, highest))


def largest(rng: Random) -> Iterator[str]:
    # 한 번도 떨어지지 않는 입력, 끝에서 한꺼번에 떨어지는 입력, 무작위 입력.
    yield gen.arguments([1 + i // 10 for i in range(100_000)])
    yield gen.arguments([10_000] * 99_998 + [1, 1])
    yield gen.arguments([rng.randint(1, 10_000) for _ in range(100_000)])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((2, 100_000), 1, 10_000)
