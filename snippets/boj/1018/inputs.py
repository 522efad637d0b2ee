from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def board(rng: Random, n: int, m: int, noise: float) -> str:
    """`noise`의 확률로 칸이 뒤집힌 체스판. 한 조각은 더 깨끗할 때가 있다."""
    first = rng.randrange(2)
    top, left = gen.integer(rng, 0, n - 8), gen.integer(rng, 0, m - 8)
    inside = rng.choice([noise, noise / 4])

    def cell(r: int, c: int) -> str:
        chosen = top <= r < top + 8 and left <= c < left + 8
        flip = rng.random() < (inside if chosen else noise)
        return "WB"[(r + c + first + flip) % 2]

    rows = ("".join(cell(r, c) for c in range(m)) for r in range(n))
    return gen.lines([n, m], *rows)


def generate(rng: Random, size: int) -> str:
    n, m = (gen.integer(rng, 8, min(8 + size // 2, 50)) for _ in range(2))
    if rng.random() < 0.1:
        # 한 가지 색이거나 줄무늬이면 답이 가장 큰 32다.
        stripe = rng.choice(["B", "W", "BW"]) * m
        return gen.lines([n, m], *[stripe[:m]] * n)
    return board(rng, n, m, rng.choice([0, 0.05, 0.2, 0.5, 0.5]))


def largest(rng: Random) -> Iterator[str]:
    yield board(rng, 50, 50, 0.5)
    yield gen.lines([50, 50], *["B" * 50] * 50)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((8, 50), (8, 50))
        for _ in range(n):
            read.line(f"[BW]{{{m}}}", f"B와 W를 공백 없이 {m}개")
