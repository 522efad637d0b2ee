from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    longest = rng.choice([4, 12, 100, 1000])
    # 가늘고 긴 명함이 많아야 돌리는 것이 답을 크게 바꾼다.
    shortest = max(1, longest // rng.randint(1, 4))
    sizes = [
        rng.sample([rng.randint(1, longest), rng.randint(1, shortest)], 2)
        for _ in range(size)
    ]
    return gen.arguments(sizes)


def largest(rng: Random) -> Iterator[str]:
    thin = [rng.sample([1000, rng.randint(1, 500)], 2) for _ in range(9999)]
    # 마지막 명함이 답을 정한다.
    yield gen.arguments([*thin, [501, 502]])
    yield gen.arguments([*thin, [1000, 1000]])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.records((1, 10_000), (1, 1000), (1, 1000))
