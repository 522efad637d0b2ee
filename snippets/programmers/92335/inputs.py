from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    k = gen.integer(rng, 3, 10)
    if size <= 2:
        return gen.arguments(rng.randint(1, k + 1), k)
    if rng.random() < 0.2:
        # 32비트를 넘는 조각.
        digits = "".join(rng.choices("12", k=11))
        return gen.arguments(int(digits, 3), 3)
    # 1, 소수, 소수의 제곱, 빈 조각을 0으로 잇는다.
    pieces = ["", "1", "2", "4", "9", "11", "12", "23", "25", "49", "121"]
    pieces = [p for p in pieces if all(int(digit) < k for digit in p)]
    n = int("0" + "0".join(rng.choices(pieces, k=rng.randint(1, 4))), k)
    if not 1 <= n <= 1_000_000 or rng.random() < 0.3:
        n = rng.randint(1, min(2**size, 1_000_000))
    return gen.arguments(n, k)


def largest(rng: Random) -> Iterator[str]:
    # 조각이 될 수 있는 가장 큰 소수와, 가장 큰 n.
    yield gen.arguments(int("1212122121211", 3), 3)
    yield gen.arguments(1_000_000, 3)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.int(1, 1_000_000)
        read.int(3, 10)
