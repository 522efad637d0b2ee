from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

MOST = 10**6


def generate(rng: Random, size: int) -> str:
    top = rng.choice([size + 1, 2 * size, 3, MOST])
    a = gen.integers(rng, size, 1, top)
    if rng.random() < 0.4:
        # 오르막 두 개를 이으면 먼저 쌓인 끝값이 줄줄이 교체된다.
        cut = rng.randint(0, size)
        a = sorted(a[:cut]) + sorted(a[cut:])
    return gen.lines(size, a)


def largest(rng: Random) -> Iterator[str]:
    # 긴 tails의 앞쪽을 계속 고치므로, 훑거나 끼워 넣는 풀이가 느리다.
    half = range(MOST // 2 + 1, MOST + 1)
    yield gen.lines(MOST, [*half, *range(1, MOST // 2 + 1)])
    yield gen.lines(MOST, range(1, MOST + 1))
    yield gen.lines(MOST, rng.choices(range(1, MOST + 1), k=MOST))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.row(read.int(1, MOST), 1, MOST)
