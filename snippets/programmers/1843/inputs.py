from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def expression(rng: Random, numbers: list[int], operators: str) -> str:
    arr = [str(numbers[0])]
    for number in numbers[1:]:
        arr += [rng.choice(operators), str(number)]
    return gen.arguments(arr)


def generate(rng: Random, size: int) -> str:
    n = rng.randint(2, 3 + size // 5)
    numbers = gen.integers(rng, n, 1, rng.choice([9, 9, 1000]))
    # 뺄셈이 많아야 괄호가 값을 바꾼다.
    return expression(rng, numbers, rng.choice(["+-", "+--"]))


def largest(rng: Random) -> Iterator[str]:
    yield expression(rng, rng.choices(range(1, 1001), k=101), "+-")
    yield expression(rng, [1000] * 101, "+")
    yield expression(rng, [1000] * 101, "-")


def validate(text: str) -> None:
    with Reader(text) as read:
        arr = read.strings(
            (3, 201), "[-+]|[1-9][0-9]{0,2}|1000", "+, -, 또는 1~1,000인 수"
        )
        read.require(
            len(arr) % 2 == 1
            and all(token.isdigit() for token in arr[::2])
            and not any(token.isdigit() for token in arr[1::2]),
            "수와 연산자가 번갈아 나오고, 처음과 끝은 수여야 합니다.",
        )
