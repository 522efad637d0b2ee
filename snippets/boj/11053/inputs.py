from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클은 2^N개까지 만들므로 size 20까지는 N을 13 이하로 둔다.
    n = min(size, size // 2 + 3) if size <= 20 else size
    top = rng.choice([3, 9, 2 * n, 1000])
    return gen.lines(n, gen.integers(rng, n, 1, top))


def largest(rng: Random) -> Iterator[str]:
    # 정렬된 수열에서는 모든 쌍이 후보가 된다.
    yield gen.lines(1000, range(1, 1001))
    yield gen.lines(1000, range(1000, 0, -1))
    yield gen.lines(1000, rng.choices(range(1, 1001), k=1000))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.row(read.int(1, 1000), 1, 1000)
