from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = min(1 + size, 30)
    students = range(1, n + 1)
    if rng.random() < 0.5:
        lost, reserve = (
            rng.sample(students, gen.integer(rng, 1, n)) for _ in range(2)
        )
        return gen.arguments(n, lost, reserve)
    # 없는 학생과 남는 학생이 번갈아 서야 빌리는 순서가 답을 바꾼다.
    lost, reserve = [], []
    turn = rng.randrange(2)
    for i in students:
        if rng.random() < 0.85:
            (lost if i % 2 == turn else reserve).append(i)
        elif rng.random() < 0.5:
            lost.append(i)
            reserve.append(i)
    rng.shuffle(lost)
    rng.shuffle(reserve)
    return gen.arguments(n, lost or [1], reserve or [n])


def largest(rng: Random) -> Iterator[str]:
    everyone = range(1, 31)
    yield gen.arguments(30, rng.sample(everyone, 30), rng.sample(everyone, 30))
    yield gen.arguments(
        30, rng.sample(everyone[::2], 15), rng.sample(everyone[1::2], 15)
    )


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 30)
        for _ in range(2):
            read.numbers((1, n), 1, n, distinct=True)
