from collections.abc import Iterator
from itertools import product
from random import Random

from haeseol import Reader, gen


def field(rng: Random, size: int) -> str:
    side = min(2 + size // 3, 50)
    width, height = rng.randint(1, side), rng.randint(1, side)
    cells = list(product(range(width), range(height)))
    k = max(1, round(len(cells) * rng.choice([0.2, 0.4, 0.5, 0.7, 1])))
    return gen.lines([width, height, k], *rng.sample(cells, k))


def generate(rng: Random, size: int) -> str:
    tests = rng.choice([1, 1, 2, 3])
    return gen.lines(tests) + "".join(field(rng, size) for _ in range(tests))


def largest(rng: Random) -> Iterator[str]:
    # 꽉 찬 밭은 재귀가 가장 깊고, 체스판은 답이 가장 크다.
    full = list(product(range(50), repeat=2))
    spaced = [(x, y) for x, y in full if (x + y) % 2]
    yield gen.lines(2, [50, 50, 2500], *full, [50, 50, 1250], *spaced)
    yield gen.lines(2, [50, 1, 2], [0, 0], [49, 0], [1, 50, 1], [0, 49])


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(int(read.line("[1-9][0-9]{0,8}", "1 이상의 정수 T"))):
            width, height, k = read.ints((1, 50), (1, 50), (1, 2500))
            seen = set()
            for _ in range(k):
                x, y = read.ints((0, width - 1), (0, height - 1))
                read.require((x, y) not in seen, "이미 나온 위치입니다.")
                seen.add((x, y))
