from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(size, 100)
    # 범위가 좁아야 끝나는 날이 같거나 하루 차이인 기능이 많다.
    least, fastest = rng.choice([(1, 100), (1, 10), (90, 4), (70, 12)])
    return gen.arguments(
        gen.integers(rng, n, least, 99), gen.integers(rng, n, 1, fastest)
    )


def largest(rng: Random) -> Iterator[str]:
    # 99일 동안 날마다 배포하는 입력과, 모두 첫 기능을 기다리는 입력.
    yield gen.arguments([*range(99, 0, -1), 1], [1] * 100)
    yield gen.arguments([1] + [99] * 99, [1] + [100] * 99)


def validate(text: str) -> None:
    with Reader(text) as read:
        progresses = read.numbers((1, 100), 1, 99)
        read.numbers(len(progresses), 1, 100)
