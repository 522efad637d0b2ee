from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클이 모든 순서를 해 보므로 작은 입력은 7개까지만 만든다.
    n = min(size // 3 + 1, 7) if size <= 20 else min(size, 100_000)
    shape = rng.random()
    if shape < 0.15:
        numbers = rng.choices([0, 0, 0, rng.choice([0, 10, 1000])], k=n)
    elif shape < 0.7:
        # 숫자 두 가지로만 적으면 한 수가 다른 수의 앞부분인 쌍이 많다.
        digits = "".join(rng.sample("0123456789", 2))
        numbers = [
            int(gen.word(rng, digits, rng.randint(1, 3))) for _ in range(n)
        ]
    else:
        numbers = gen.integers(rng, n, 0, 1000)
    return gen.arguments(numbers)


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(rng.choices(range(1001), k=100_000))
    yield gen.arguments([1000] * 100_000)
    yield gen.arguments([0] * 100_000)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((1, 100_000), 0, 1000)
