from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, LIMIT = 100_000, 10_000


def generate(rng: Random, size: int) -> str:
    bound = rng.choice([2, size + 4, size + 4, LIMIT])
    low, high = rng.choice([(-bound, bound)] * 3 + [(1, bound), (-bound, 0)])
    return gen.lines(size, *gen.integers(rng, size, low, high))


def largest(rng: Random) -> Iterator[str]:
    nums = rng.choices(range(-LIMIT, LIMIT + 1), k=COUNT)
    yield gen.lines(COUNT, *nums)
    # 새 수가 늘 맨 앞에 들어가므로 정렬된 리스트에 끼우는 풀이의 최악이다.
    yield gen.lines(COUNT, *sorted(nums, reverse=True))
    # 바깥에서 가운데로 좁혀 오면 새 수가 번번이 힙의 루트까지 올라간다.
    yield gen.lines(COUNT, *sorted(nums, key=abs, reverse=True))


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(read.int(1, COUNT)):
            read.int(-LIMIT, LIMIT)
