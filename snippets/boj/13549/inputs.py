from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 100_000


def generate(rng: Random, size: int) -> str:
    if size > 5 and rng.random() < 0.1:
        return gen.lines([gen.integer(rng, 0, LIMIT) for _ in range(2)])
    k = gen.integer(rng, 0, size * size + 3)
    # N이 K보다 작아야 순간이동을 쓸 일이 생긴다.
    n = rng.randint(0, rng.choice([k // 4, k // 2 + 1, k, k + size]))
    return gen.lines([n, k])


def largest(rng: Random) -> Iterator[str]:
    # 뒤로만 걸어서 답이 가장 크다.
    yield gen.lines([LIMIT, 0])
    # 이진수로 10101…01이라 걸음이 많고, 거의 모든 위치를 꺼낸다.
    yield gen.lines([0, 87_381])
    # 범위의 끝에 닿았다가 한 칸 돌아온다.
    yield gen.lines([LIMIT // 2, LIMIT - 1])
    yield gen.lines([1, LIMIT])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.ints((0, LIMIT), (0, LIMIT))
