from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, KIND = 10_000, 200_000


def generate(rng: Random, size: int) -> str:
    half = rng.randint(1, (size + 3) // 4 + 1)
    # 종류의 수가 절반보다 적은 입력과 많은 입력이 모두 나오게 한다.
    top = rng.choice([half, 2 * half, KIND])
    return gen.arguments(gen.integers(rng, 2 * half, 1, top))


def largest(rng: Random) -> Iterator[str]:
    # 모두 다른 종류인 입력과, 종류가 절반에 하나 모자란 입력.
    kinds = rng.sample(range(1, KIND + 1), COUNT)
    yield gen.arguments(kinds)
    yield gen.arguments([kinds[i % (COUNT // 2 - 1)] for i in range(COUNT)])


def validate(text: str) -> None:
    with Reader(text) as read:
        nums = read.numbers((2, COUNT), 1, KIND)
        read.require(len(nums) % 2 == 0, "길이는 짝수여야 합니다.")
