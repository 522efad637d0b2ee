from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    length = gen.integer(rng, 1, rng.choice([3, size + 1]))
    weight = gen.integer(rng, 1, rng.choice([6, 20, 10_000]))
    # 가벼운 트럭이 이어지다 무거운 트럭이 와야 여러 대가 내리기를 기다린다.
    light = max(1, weight // rng.randint(1, 5))
    trucks = [
        gen.integer(rng, 1, weight if rng.random() < 0.3 else light)
        for _ in range(size)
    ]
    return gen.arguments(length, weight, trucks)


def largest(rng: Random) -> Iterator[str]:
    # 한 대씩 건너는 입력, 모두 함께 오르는 입력, 그 사이의 입력.
    yield gen.arguments(10_000, 10_000, [10_000] * 10_000)
    yield gen.arguments(10_000, 10_000, [1] * 10_000)
    trucks = [rng.randint(1, 200) for _ in range(10_000)]
    yield gen.arguments(100, 10_000, trucks)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.int(1, 10_000)
        weight = read.int(1, 10_000)
        read.numbers((1, 10_000), 1, weight)
