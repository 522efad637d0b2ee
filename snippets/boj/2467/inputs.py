from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, LIMIT = 100_000, 10**9


def generate(rng: Random, size: int) -> str:
    n = size + 1
    top = rng.choice([2 * n, 10 * n, LIMIT])
    # 부호가 모두 같은 입력과, 어느 합도 10억을 넘는 입력을 섞는다.
    low = rng.choice([-top, -top, -top, 1, top - n])
    sign = rng.choice([1, -1])
    values: set[int] = set()
    while len(values) < n:
        values.add(sign * gen.integer(rng, low, top) or 1)
    return gen.lines(n, sorted(values))


def largest(rng: Random) -> Iterator[str]:
    # 4로 나눈 나머지가 모두 1이면 합이 0인 쌍이 없어 끝까지 좁힌다.
    values = rng.sample(range(1 - LIMIT, LIMIT, 4), COUNT)
    yield gen.lines(COUNT, sorted(values))
    yield gen.lines(COUNT, range(-LIMIT, COUNT - LIMIT))


def validate(text: str) -> None:
    with Reader(text) as read:
        a = read.row(
            read.int(2, COUNT), -LIMIT, LIMIT, distinct=True, ascending=True
        )
        read.require(0 not in a, "0은 나올 수 없습니다.")
