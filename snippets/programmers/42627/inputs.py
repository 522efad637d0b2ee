from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, size if size > 20 else min(size, 9))
    # 눈금이 굵어야 시각이 자주 겹치고, 순서의 차이가 평균에 드러난다.
    unit = rng.choice([1, 5, 50])
    latest = rng.choice([2, 8, 20])
    requests = gen.integers(rng, count, 0, latest)
    longest = rng.choice([3, 6, 20])
    return gen.arguments(
        [[unit * t, unit * rng.randint(1, longest)] for t in requests]
    )


def largest(rng: Random) -> Iterator[str]:
    # 반환 시간의 합이 가장 크다.
    yield gen.arguments([[0, 1000]] * 500)
    yield gen.arguments(
        [[rng.randint(0, 1000), rng.randint(1, 1000)] for _ in range(500)]
    )
    # 작업마다 쉬고, 입력은 요청 시각의 역순이다.
    yield gen.arguments([[t, 1] for t in range(1000, 0, -2)])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.records((1, 500), (0, 1000), (1, 1000))
