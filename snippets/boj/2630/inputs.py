from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = 2 ** (1 + sum(size > limit for limit in (2, 9, 17, 30, 100)))
    paper = [[rng.randint(0, 1)] * n for _ in range(n)]
    shape = rng.choice(["plain", "speck", "blocks", "blocks", "noise", "rows"])
    if shape == "noise":
        paper = [rng.choices((0, 1), k=n) for _ in range(n)]
    elif shape != "rows":
        paper = [paper[0][:] for _ in range(n)]
    if shape == "speck":
        paper[gen.integer(rng, 0, n - 1)][gen.integer(rng, 0, n - 1)] ^= 1
    # 칸마다 색을 뽑으면 큰 조각이 나오지 않으므로 정사각형을 덧칠한다.
    for _ in range(rng.randint(1, 2 * n) if shape == "blocks" else 0):
        side = n >> rng.randint(1, n.bit_length() - 1)
        stride = rng.choice([side, side, side, 1])
        top, left = (rng.randrange(0, n - side + 1, stride) for _ in range(2))
        color = rng.randint(0, 1)
        for row in paper[top : top + side]:
            row[left : left + side] = [color] * side
    return gen.lines(n, *paper)


def largest(rng: Random) -> Iterator[str]:
    side = range(128)
    # 체스판은 조각이 가장 많고, 구석의 한 칸은 끝까지 훑어야 보인다.
    yield gen.lines(128, *([(r + c) % 2 for c in side] for r in side))
    yield gen.lines(128, *([int(r == c == 127) for c in side] for r in side))
    yield gen.lines(128, *([1] * 128 for _ in side))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 128)
        read.require(n.bit_count() == 1, "N은 2의 거듭제곱이어야 합니다.")
        for _ in range(n):
            read.row(n, 0, 1)
