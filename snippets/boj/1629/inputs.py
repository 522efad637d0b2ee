from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

MOST = 2**31 - 1


def generate(rng: Random, size: int) -> str:
    # A와 C는 일찍 키워서 작은 지수에서도 오버플로가 드러나게 한다.
    high = min(3 ** (size + 1), MOST) if size < 16 else MOST
    c = gen.integer(rng, 1, high)
    a = rng.choice([c, gen.integer(rng, 1, high), rng.randint(1, high)])
    # 오라클은 B번 곱하므로 size 20까지는 B를 작게 둔다.
    most = size * size + 1 if size <= 20 else MOST
    even = 1 << rng.randrange(1, most.bit_length())
    b = rng.choice([1, even, even - 1, *rng.choices(range(1, most + 1), k=3)])
    return gen.lines([a, b, c])


def largest(rng: Random) -> Iterator[str]:
    # 7의 거듭제곱은 소수 2^31 - 1로 나눈 나머지가 가장 늦게 반복된다.
    yield gen.lines([7, MOST - 2, MOST])
    yield gen.lines([rng.randint(2**30, MOST), MOST, MOST - 18])
    yield gen.lines([MOST, 2**30, MOST - 2])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.ints((1, MOST), (1, MOST), (1, MOST))
