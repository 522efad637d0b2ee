from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

EDGE = 30_000


def generate(rng: Random, size: int) -> str:
    # 좁은 범위에 모아야 끝이 맞닿거나 다른 구간에 포함되는 구간이 많다.
    width = 3 + size // 2
    left = rng.choice([-EDGE, -width // 2, -width // 2, 1, EDGE - width])
    routes = []
    for _ in range(rng.randint(1, 2 + size // 3)):
        start = gen.integer(rng, left, left + width)
        length = rng.randint(0, rng.choice([2, width]))
        routes.append([start, min(start + length, left + width)])
    return gen.arguments(routes)


def largest(rng: Random) -> Iterator[str]:
    # 겹치는 구간이 없어 차마다 카메라가 든다.
    apart = [[x, x + 5] for x in range(-EDGE, EDGE, 6)]
    rng.shuffle(apart)
    yield gen.arguments(apart)
    starts = rng.choices(range(-EDGE, EDGE + 1), k=10_000)
    yield gen.arguments(
        [[x, min(EDGE, x + rng.randint(0, 300))] for x in starts]
    )


def validate(text: str) -> None:
    with Reader(text) as read:
        routes = read.records((1, 10_000), (-EDGE, EDGE), (-EDGE, EDGE))
        read.require(
            all(start <= end for start, end in routes),
            "들어오는 지점은 나가는 지점보다 클 수 없습니다.",
        )
