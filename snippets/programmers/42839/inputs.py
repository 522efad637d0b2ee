from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클은 10의 길이 제곱까지 체를 만든다.
    length = 1 + size // 6 if size <= 20 else rng.randint(5, 7)
    # 0뿐인 입력, 겹치는 숫자, 소수의 제곱(4, 9, 25, 49, 121)이 자주 나온다.
    digits = rng.choice(
        ["0", "013", "12", "2459", "1379", *["0123456789"] * 4]
    )
    return gen.arguments("".join(rng.choices(digits, k=length)))


def largest(rng: Random) -> Iterator[str]:
    # 숫자가 모두 다르고 합이 3의 배수가 아니어야 일곱 자리 소수가 많다.
    yield gen.arguments("1235789")
    yield gen.arguments("9999991")
    yield gen.arguments("0000000")


def validate(text: str) -> None:
    with Reader(text) as read:
        read.string("[0-9]{1,7}", "숫자 1~7개")
