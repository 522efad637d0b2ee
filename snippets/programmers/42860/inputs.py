from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(20, rng.randint(max(1, size // 2), size + 2))
    # A가 많아야 방향을 바꾸는 길이 이긴다. M, N, O에서는 위아래가 갈린다.
    share = rng.choice([0.2, 0.6, 0.7, 0.8])
    letters = rng.choice(["B", "BMNOZ", ascii_uppercase])
    name = [
        "A" if rng.random() < share else rng.choice(letters) for _ in range(n)
    ]
    return gen.arguments("".join(name))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments("N" * 20)
    yield gen.arguments("A" * 20)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.string("[A-Z]{1,20}", "대문자 1~20개")
