from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

FARTHEST = 10**9
MOST_ROCKS = 50_000


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, size if size > 20 else min(size, 10))
    # 바위가 빽빽해야 같은 간격이 많고, 치울 개수가 건너뛰며 늘어난다.
    room = rng.choice([count, 2 * count, 5 * count, FARTHEST - 1])
    distance = gen.integer(rng, count, room) + 1
    rocks = rng.sample(range(1, distance), count)
    return gen.arguments(distance, rocks, gen.integer(rng, 1, count))


def largest(rng: Random) -> Iterator[str]:
    rocks = rng.sample(range(1, FARTHEST), MOST_ROCKS)
    yield gen.arguments(FARTHEST, rocks, MOST_ROCKS // 2)
    # 답이 상한과 같다. 1씩 늘려 가며 찾으면 10억 번이다.
    yield gen.arguments(FARTHEST, rocks, MOST_ROCKS)
    # 도착점 바로 앞에 몰려 있어 답이 하한과 같다.
    crowd = list(range(FARTHEST - 1, FARTHEST - 1 - MOST_ROCKS, -1))
    yield gen.arguments(FARTHEST, crowd, 1)


def validate(text: str) -> None:
    with Reader(text) as read:
        distance = read.int(2, FARTHEST)
        rocks = read.numbers((1, MOST_ROCKS), 1, distance - 1, distinct=True)
        read.int(1, len(rocks))
