from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1 + size // 4, 1 + size * 2 // 3)
    if rng.random() < 0.5:
        # 10 단위로 뽑으면 합이 제한과 꼭 같은 짝이 자주 나온다.
        limit = rng.randint(8, 24)
        people = gen.integers(rng, count, 4, limit - 1)
        return gen.arguments([10 * x for x in people], 10 * limit)
    limit = gen.integer(rng, 41, 240)
    return gen.arguments(gen.integers(rng, count, 40, limit - 1), limit)


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(rng.choices(range(40, 240), k=50_000), 240)
    # 모두 짝을 이루는 입력과 아무도 짝이 없는 입력.
    yield gen.arguments(rng.choices(range(40, 121), k=50_000), 240)
    yield gen.arguments(rng.choices(range(121, 240), k=50_000), 240)


def validate(text: str) -> None:
    with Reader(text) as read:
        people = read.numbers((1, 50_000), 40, 239)
        read.require(
            read.int(41, 240) > max(people),
            "limit은 가장 무거운 사람의 몸무게보다 커야 합니다.",
        )
