from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def scattered(rng: Random, n: int, m: int, density: float) -> list[list[int]]:
    room = [[1] * m for _ in range(n)]
    for r in range(1, n - 1):
        for c in range(1, m - 1):
            room[r][c] = int(rng.random() < density)
    return room


def generate(rng: Random, size: int) -> str:
    most = min(4 + size // 2, 50)
    n, m = (max(rng.randint(3, most), rng.randint(3, most)) for _ in "nm")
    # 벽이 조금 있어야 도는 순서에 따라 남는 칸이 달라진다.
    room = scattered(rng, n, m, rng.choice([0, 0.1, 0.2, 0.3, 0.4]))
    r, c = gen.integer(rng, 1, n - 2), gen.integer(rng, 1, m - 2)
    room[r][c] = 0
    return gen.lines([n, m], [r, c, rng.randrange(4)], *room)


def largest(rng: Random) -> Iterator[str]:
    # 빈 방에서는 2,304칸을 잇달아 청소하므로 재귀가 가장 깊어진다.
    yield gen.lines([50, 50], [1, 1, 3], *scattered(rng, 50, 50, 0))
    for density in (0, 0.02):
        room = scattered(rng, 50, 50, density)
        room[24][24] = 0
        yield gen.lines([50, 50], [24, 24, 0], *room)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((3, 50), (3, 50))
        r, c, _ = read.ints((1, n - 2), (1, m - 2), (0, 3))
        for i in range(n):
            row = read.row(m, 0, 1)
            border = row if i in (0, n - 1) else [row[0], row[-1]]
            read.require(all(border), "가장자리는 모두 벽이어야 합니다.")
            read.require(i != r or not row[c], "시작 칸은 0이어야 합니다.")
