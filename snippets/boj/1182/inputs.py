from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

MAX_VALUE = 100_000
MAX_TARGET = 1_000_000


def generate(rng: Random, size: int) -> str:
    n = min(1 + size // 3, 13)
    high = rng.choice([1, 3, 9, MAX_VALUE])
    numbers = gen.integers(rng, n, -high, high)
    # 아무 S나 고르면 답이 거의 0이므로, 주로 실제로 나오는 합을 고른다.
    target = sum(rng.sample(numbers, gen.integer(rng, 0, n)))
    if abs(target) > MAX_TARGET or rng.random() < 0.15:
        target = gen.integer(rng, -MAX_TARGET, MAX_TARGET)
    return gen.lines([n, target], numbers)


def largest(rng: Random) -> Iterator[str]:
    # 모든 부분수열이 답이다.
    yield gen.lines([20, 0], [0] * 20)
    yield gen.lines([20, MAX_TARGET], [MAX_VALUE] * 17 + [-MAX_VALUE] * 3)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, _ = read.ints((1, 20), (-MAX_TARGET, MAX_TARGET))
        read.row(n, -MAX_VALUE, MAX_VALUE)
