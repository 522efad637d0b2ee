from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, LIMIT = 100_000, 2**31 - 1


def generate(rng: Random, size: int) -> str:
    # 절댓값의 종류가 적어야 부호만 다른 수가 자주 만난다.
    bound = rng.choice([1, 3, 9, LIMIT])
    nums = [x * rng.choice([-1, 1]) for x in gen.integers(rng, size, 1, bound)]
    # 뒤로 갈수록 자주 꺼낸다.
    commands = [
        0 if rng.random() < (i + 1) / (size + 1) else x
        for i, x in enumerate(nums)
    ]
    return gen.lines(size, *commands)


def largest(rng: Random) -> Iterator[str]:
    # 절반을 넣고 모두 꺼내면 매번 전부 훑는 풀이가 가장 느리다.
    nums = [rng.randint(-LIMIT, LIMIT) for _ in range(COUNT // 2)]
    yield gen.lines(COUNT, *nums, *[0] * len(nums))
    # 새 수가 번번이 루트까지 올라간다.
    falling = [(LIMIT - i // 2) * (-1) ** i for i in range(COUNT - 4)]
    yield gen.lines(COUNT, *falling, 0, 0, 0, 0)


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(read.int(1, COUNT)):
            read.int(-LIMIT, LIMIT)
