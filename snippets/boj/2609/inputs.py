from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 10_000


def generate(rng: Random, size: int) -> str:
    high = min(LIMIT, 5 * size * size) if size < 15 else LIMIT
    # 아무 두 수나 뽑으면 대개 서로소여서, 공약수부터 정한다.
    common = rng.choice([1, rng.randint(1, size), rng.randint(1, high // 3)])
    pair = [common * gen.integer(rng, 1, high // common) for _ in range(2)]
    return gen.lines(pair)


def largest(rng: Random) -> Iterator[str]:
    # 최소공배수가 가장 크다.
    yield gen.lines([LIMIT, LIMIT - 1])
    # 이웃한 피보나치 수에서 나눗셈을 가장 많이 한다.
    yield gen.lines([4181, 6765])
    yield gen.lines([1, LIMIT])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.ints((1, LIMIT), (1, LIMIT))
