from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(size, 100)
    # 같은 우선순위가 여러 단계에 있어야 줄이 도는 것이 답에 드러난다.
    levels = rng.sample(range(1, 10), rng.choice([1, 2, 3, 3, 4, 9]))
    return gen.arguments(rng.choices(levels, k=n), gen.integer(rng, 0, n - 1))


def largest(rng: Random) -> Iterator[str]:
    # 우선순위마다 한 바퀴씩 도는 입력과, 한 번도 돌지 않는 입력.
    yield gen.arguments([1] * 92 + list(range(2, 10)), 91)
    yield gen.arguments([9] * 100, 99)


def validate(text: str) -> None:
    with Reader(text) as read:
        priorities = read.numbers((1, 100), 1, 9)
        read.int(0, len(priorities) - 1)
