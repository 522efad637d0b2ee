from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    side = min(2 + size // 2, 60)
    m, n = rng.randint(2, side), rng.randint(2, side)
    vacant = rng.choice([0, 0.1, 0.2, 0.3, 0.5])
    # 가끔은 처음부터 모두 익어 있게 한다.
    tomato = int(rng.random() < 0.1)
    box = [
        [-1 if rng.random() < vacant else tomato for _ in range(m)]
        for _ in range(n)
    ]
    # 익은 토마토가 하나도 없더라도 토마토는 있어야 한다.
    box[rng.randrange(n)][rng.randrange(m)] = tomato
    for _ in range(rng.choice([0, 1, 1, 1, 2, 2, 3, side])):
        box[gen.integer(rng, 0, n - 1)][gen.integer(rng, 0, m - 1)] = 1
    return gen.lines([m, n], *box)


def largest(rng: Random) -> Iterator[str]:
    side = 1000
    empty = [0] * side
    # 위쪽 절반이 익어 있어 큐가 50만 칸으로 시작한다.
    half = side // 2
    yield gen.lines([side, side], *[[1] * side] * half, *[empty] * half)
    # 구불구불한 외길이라 약 50만 일이 걸린다.
    bar = [-1] * (side - 1)
    rows = [empty, [*bar, 0], empty, [0, *bar]] * (side // 4)
    yield gen.lines([side, side], [1, *empty[1:]], *rows[1:])
    # 한 줄만 빼고 익어 있어 큐가 메모리를 가장 많이 쓴다.
    yield gen.lines([side, side], *[[1] * side] * (side - 1), empty)


def validate(text: str) -> None:
    with Reader(text) as read:
        m, n = read.ints((2, 1000), (2, 1000))
        best = max(max(read.row(m, -1, 1)) for _ in range(n))
        read.require(best >= 0, "토마토가 하나 이상 있어야 합니다.")
