from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(5 + size // 5, 25)
    share = rng.choice([0, 0.1, 0.3, 0.3, 0.5, 0.5, 0.6, 0.7, 1])
    rows = (rng.choices("10", [share, 1 - share], k=n) for _ in range(n))
    return gen.lines(n, *map("".join, rows))


def largest(rng: Random) -> Iterator[str]:
    # 단지가 가장 큰 지도와 가장 많은 지도.
    yield gen.lines(25, *["1" * 25] * 25)
    yield gen.lines(25, *(("10" * 13)[r % 2 :][:25] for r in range(25)))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(5, 25)
        for _ in range(n):
            read.line(f"[01]{{{n}}}", f"0과 1을 공백 없이 {n}개")
