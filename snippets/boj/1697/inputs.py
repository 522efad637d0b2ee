from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 100_000


def generate(rng: Random, size: int) -> str:
    if size >= 8 and rng.random() < 0.3:
        # 배열의 끝에서만 드러나는 실수를 노린다.
        # N을 K, K/2, K/4 근처에 두면 탐색이 몇 단계 만에 끝난다.
        k = LIMIT - gen.integer(rng, 0, size)
        n = k // rng.choice([1, 2, 4]) + rng.randint(-3, 3)
        return gen.lines([min(n, LIMIT), k])
    high = size * size + 1
    n, k = gen.integer(rng, 0, high), gen.integer(rng, 0, high)
    if rng.random() < 0.5:
        # 두 배를 여러 번 해야 하도록 N을 작게 잡는다.
        n = rng.randint(0, size)
    return gen.lines([n, k])


def largest(rng: Random) -> Iterator[str]:
    # 답이 가장 크고, 모든 수를 방문한다.
    yield gen.lines([LIMIT, 0])
    yield gen.lines([0, LIMIT])
    # 이진수로 0과 1이 번갈아 나와서 두 배 사이마다 걸어야 한다.
    yield gen.lines([0, 0b10101010101010101])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.ints((0, LIMIT), (0, LIMIT))
