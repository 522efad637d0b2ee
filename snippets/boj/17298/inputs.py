from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 1_000_000


def generate(rng: Random, size: int) -> str:
    high = 9 if size <= 3 else rng.choice([3, size, size, LIMIT])
    a = gen.integers(rng, size, 1, high)
    if rng.random() < 0.25:
        # 내리막 뒤의 한 수가 스택을 한꺼번에 비우게 한다.
        cut = rng.randrange(size)
        a[:cut] = sorted(a[:cut], reverse=True)
    return gen.lines(size, a)


def largest(rng: Random) -> Iterator[str]:
    # 모두 마지막 수까지 기다린다. 스택도 출력도 가장 크다.
    yield gen.lines(LIMIT, [*range(LIMIT - 1, 0, -1), LIMIT])
    yield gen.lines(LIMIT, rng.choices(range(1, LIMIT + 1), k=LIMIT))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.row(read.int(1, LIMIT), 1, LIMIT)
