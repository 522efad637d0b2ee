from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클은 상태 3^N개를 모두 보므로 size 20까지는 N을 7 이하로 둔다.
    if size <= 20:
        return gen.lines(size // 3 + 1)
    return gen.lines(rng.randint(8, 14))


def largest(rng: Random) -> Iterator[str]:
    # 첫 이동이 N의 홀짝에 따라 달라서 둘 다 넣는다.
    yield gen.lines(20)
    yield gen.lines(19)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.int(1, 20)
