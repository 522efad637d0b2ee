from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def flooded(rng: Random, m: int, n: int, count: int) -> str:
    cells = [[x, y] for x in range(1, m + 1) for y in range(1, n + 1)][1:-1]
    return gen.arguments(m, n, rng.sample(cells, min(count, len(cells))))


def generate(rng: Random, size: int) -> str:
    if size > 16:
        # 길의 수가 나누는 수를 넘고, 64비트 정수도 넘을 수 있는 크기.
        m, n = rng.randint(18, 60), rng.randint(18, 60)
        return flooded(rng, m, n, rng.randint(0, 10))
    m = rng.randint(1, 3 + size // 3)
    n = rng.randint(2 if m == 1 else 1, 3 + size // 3)
    return flooded(rng, m, n, rng.randint(0, min(10, m * n // 4 + 1)))


def largest(rng: Random) -> Iterator[str]:
    yield flooded(rng, 100, 100, 0)
    yield flooded(rng, 100, 100, 10)
    yield gen.arguments(100, 100, [[99, 100], [100, 99]])


def validate(text: str) -> None:
    with Reader(text) as read:
        m, n = read.int(1, 100), read.int(1, 100)
        read.require(m * n > 1, "m과 n이 모두 1일 수는 없습니다.")
        puddles = read.records((0, 10), (1, m), (1, n))
        cells = {(x, y) for x, y in puddles}
        read.require(len(cells) == len(puddles), "같은 웅덩이가 또 있습니다.")
        read.require(
            not cells & {(1, 1), (m, n)}, "집과 학교는 웅덩이일 수 없습니다."
        )
