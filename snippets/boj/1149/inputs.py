from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클은 3 × 2^(N-1)가지를 만들므로 size 20까지는 N을 12 이하로 둔다.
    n = rng.randint(2, size // 2 + 2) if size <= 20 else size
    top = rng.choice([3, 9, 9, 1000])
    prices = gen.integers(rng, 3 * n, 1, top)
    rows = [prices[3 * i : 3 * i + 3] for i in range(n)]
    if rng.random() < 0.3:
        # 한 색만 싸면 이웃한 집들이 그 색을 두고 다툰다.
        cheap = rng.randrange(3)
        for row in rows:
            row[cheap] = 1
    return gen.lines(n, *rows)


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines(1000, *[[1000] * 3] * 1000)
    rows = (rng.choices(range(1, 1001), k=3) for _ in range(1000))
    yield gen.lines(1000, *rows)


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(read.int(2, 1000)):
            read.row(3, 1, 1000)
