from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = rng.randint(1, min(size, 100))
    if size > 10 and rng.random() < 0.4:
        # 출력의 줄이 바뀌는 자리 근처다.
        n = 20 * rng.randint(1, min(size // 10, 4)) + rng.randint(-1, 2)
    state = gen.integers(rng, n, 0, 1)
    students = [
        [rng.randint(1, 2), rng.choice([(n + 1) // 2, gen.integer(rng, 1, n)])]
        for _ in range(rng.randint(1, min(1 + size // 3, 100)))
    ]
    if rng.random() < 0.3:
        # 줄 전체를 대칭으로 만들고 첫 학생이 가운데를 고르게 한다.
        state = [state[min(i, n - 1 - i)] for i in range(n)]
        students[0] = [2, (n + 1) // 2]
    return gen.lines(n, state, len(students), *students)


def largest(rng: Random) -> Iterator[str]:
    # 학생마다 거의 모든 스위치를 뒤집는다.
    students = rng.choices([[1, 1], [2, 50]], k=99) + [[1, 100]]
    yield gen.lines(100, [0] * 100, 100, *students)


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, 100)
        read.row(n, 0, 1)
        for _ in range(read.int(1, 100)):
            read.ints((1, 2), (1, n))
