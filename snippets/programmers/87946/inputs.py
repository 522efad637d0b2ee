from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(size // 4 + rng.randint(1, 2), 8)
    top = rng.choice([6, 20, 1000])
    needs = gen.integers(rng, n, 1, top)
    dungeons = [[need, gen.integer(rng, 1, need)] for need in needs]
    # 가장 까다로운 던전에 겨우 들어갈 만해야 순서에 따라 답이 갈린다.
    k = max(needs) + gen.integer(rng, 0, top // 2)
    if rng.random() < 0.2:
        k = gen.integer(rng, 1, 5000)
    return gen.arguments(k, dungeons)


def largest(rng: Random) -> Iterator[str]:
    # 어느 순서로든 다 도는 입력, 한 순서로만 다 도는 입력, 다는 못 도는 입력.
    yield gen.arguments(5000, [[1000, cost] for cost in range(1, 9)])
    yield gen.arguments(1000, [[need, 1] for need in range(993, 1001)])
    yield gen.arguments(
        5000, [[1000, cost] for cost in rng.sample(range(600, 1001), 8)]
    )


def validate(text: str) -> None:
    with Reader(text) as read:
        read.int(1, 5000)
        for needed, spent in read.records((1, 8), (1, 1000), (1, 1000)):
            read.require(
                spent <= needed, "소모 피로도는 필요 피로도 이하여야 합니다."
            )
