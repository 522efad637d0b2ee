from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def winding(n: int, m: int) -> list[list[int]]:
    """좌우로 번갈아 오가는 외길."""
    turn = [[1] * m, [0] * (m - 1) + [1], [1] * m, [1] + [0] * (m - 1)]
    return [turn[r % 4].copy() for r in range(n - 1)] + [[1] * m]


def generate(rng: Random, size: int) -> str:
    side = min(100, 2 + size // 2)
    n, m = rng.randint(1, side), rng.randint(2, side)
    if rng.random() < 0.4:
        maps, flips = winding(n, m), rng.choice([0, 0.05, 0.1])
    else:
        maps, flips = [[1] * m] * n, rng.choice([0, 0.15, 0.3, 0.4])
    maps = [[x ^ (rng.random() < flips) for x in row] for row in maps]
    maps[0][0] = maps[-1][-1] = 1
    # 행과 열을 바꾸면 왼쪽으로 가던 길이 위로 간다.
    return gen.arguments(maps if rng.random() < 0.5 else list(zip(*maps)))


def largest(rng: Random) -> Iterator[str]:
    # 벽이 없으면 최단 경로의 가짓수가 가장 많다.
    maps = [[1] * 100 for _ in range(100)]
    yield gen.arguments(maps)
    # 도착 칸만 막으면 모든 칸을 본 뒤에야 -1인 줄 안다.
    maps[98][99] = maps[99][98] = 0
    yield gen.arguments(maps)
    yield gen.arguments(winding(100, 100))


def validate(text: str) -> None:
    with Reader(text) as read:
        maps = read.grid((1, 100), (1, 100), 0, 1, json=True)
        read.require(
            len(maps) * len(maps[0]) > 1, "칸이 둘 이상이어야 합니다."
        )
        read.require(
            maps[0][0] == maps[-1][-1] == 1,
            "출발 칸과 도착 칸은 1이어야 합니다.",
        )
