from collections.abc import Iterator
from math import isqrt
from random import Random

from haeseol import Reader, gen

LIMIT, LAST_PRIME = 1_000_000, 999_983


def has_prime(m: int, n: int) -> bool:
    return any(
        all(x % d for d in range(2, isqrt(x) + 1))
        for x in range(max(m, 2), n + 1)
    )


def generate(rng: Random, size: int) -> str:
    # 소수의 제곱에서 끝나는 범위가 반복문의 경계를 시험한다.
    square = rng.choice([2, 3, 5, 7, 11, 13, 31][: size // 3 + 1]) ** 2
    n = rng.choice([square, rng.randint(2, 2 + size * size)])
    m = gen.integer(rng, 1, n)
    if size >= 15 and rng.random() < 0.15:
        # 출력은 짧게 두고 수만 키운다.
        n = rng.choice([997**2, gen.integer(rng, 50_000, LIMIT)])
        m = n - rng.randint(0, size)
    while not has_prime(m, n):
        m -= 1
    return gen.lines([m, n])


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines([1, LIMIT])
    yield gen.lines([LAST_PRIME, LIMIT])


def validate(text: str) -> None:
    with Reader(text) as read:
        # 소수가 하나는 있어야 하므로 M의 상한과 N의 하한이 좁아진다.
        m, n = read.ints((1, LAST_PRIME), (2, LIMIT))
        read.require(m <= n, "M은 N 이하여야 합니다.")
        read.require(has_prime(m, n), "범위에 소수가 하나는 있어야 합니다.")
