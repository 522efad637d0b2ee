from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, NEED, TALLEST = 10**6, 2 * 10**9, 10**9


def generate(rng: Random, size: int) -> str:
    top = rng.choice([size + 3, 30, TALLEST])
    trees = gen.integers(rng, size, 0, top)
    if not any(trees):
        trees[0] = top
    # 어떤 높이에서 얻는 양과 딱 맞거나 1만 어긋나는 M도 만든다.
    height = rng.randint(0, max(trees))
    near = sum(max(0, tree - height) for tree in trees) + rng.randint(-1, 1)
    most = min(sum(trees), NEED)
    m = rng.choice([near, gen.integer(rng, 1, most)])
    return gen.lines([size, min(max(m, 1), most)], trees)


def largest(rng: Random) -> Iterator[str]:
    # 시험하는 높이마다 거의 모든 나무가 잘리고, 합이 가장 크다.
    yield gen.lines([COUNT, NEED], [TALLEST] * COUNT)
    yield gen.lines([COUNT, NEED], rng.choices(range(TALLEST + 1), k=COUNT))


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((1, COUNT), (1, NEED))
        trees = read.row(n, 0, TALLEST)
        read.require(sum(trees) >= m, "높이의 합은 M 이상이어야 합니다.")
