from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클은 순열 N!개를 모두 보므로 size 20까지는 N을 7 이하로 둔다.
    if size <= 20:
        return gen.lines(size // 3 + 1)
    return gen.lines(8 if size <= 50 else 9)


def largest(rng: Random) -> Iterator[str]:
    # 느린 풀이는 12에서 이미 크게 뒤처진다.
    yield gen.lines(12)
    yield gen.lines(14)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.int(1, 14)
