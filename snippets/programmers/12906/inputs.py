from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 종류가 적어야 같은 수가 이어지고, 떨어져서도 다시 나온다.
    digits = rng.choice([[0, 1], [0, 9], [0, 5, 9], list(range(10))])
    return gen.arguments(rng.choices(digits, k=size))


def largest(rng: Random) -> Iterator[str]:
    # 하나만 남는 입력과 모두 남는 입력.
    yield gen.arguments([0] * 1_000_000)
    yield gen.arguments(list(range(10)) * 100_000)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((1, 1_000_000), 0, 9)
