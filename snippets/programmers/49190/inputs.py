from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]
MOST = 100_000


def wander(rng: Random, count: int, side: int) -> list[int]:
    """한 변이 side칸인 정사각형 안에서만 걷는다. 좁을수록 자주 만난다."""
    r, c = rng.randint(0, side), rng.randint(0, side)
    arrows: list[int] = []
    while len(arrows) < count:
        d = rng.randrange(8)
        if 0 <= r + DR[d] <= side and 0 <= c + DC[d] <= side:
            r, c = r + DR[d], c + DC[d]
            arrows.append(d)
    return arrows


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, 3 * size)
    arrows = wander(rng, count, rng.choice([1, 2, 3, 12]))
    if rng.random() < 0.2:
        # 긴 직선으로 큰 방을 만들고, 좌표를 두 자리로 키운다.
        arrows = [d for d in arrows[:12] for _ in range(rng.randint(1, 7))]
    return gen.arguments(arrows)


def largest(rng: Random) -> Iterator[str]:
    # 모든 점이 새 점이고, 좌표가 가장 멀리 간다.
    yield gen.arguments([7] * MOST)
    yield gen.arguments(wander(rng, MOST, 150))
    # X가 든 칸을 오른쪽으로 이어 붙여 방을 많이 만든다.
    yield gen.arguments([3, 6, 1, 6, 4, 2, 0] * (MOST // 7))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.numbers((1, MOST), 0, 7)
