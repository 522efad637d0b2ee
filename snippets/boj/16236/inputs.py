from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

# 상어가 이 순서로 먹으면 막힘없이 크기 7까지 자란다.
MENU = [1] * 2 + [2] * 3 + [3] * 4 + [4] * 5 + [5] * 6 + [6] * 400


def scattered(rng: Random, n: int, fish: list[int]) -> str:
    cells = [9, *fish, *[0] * n * n][: n * n]
    rng.shuffle(cells)
    return gen.lines(n, *(cells[i : i + n] for i in range(0, n * n, n)))


def generate(rng: Random, size: int) -> str:
    most = min(2 + size // 3, 20)
    n = rng.randint(max(2, most - 2), most)
    count = gen.integer(rng, 0, n * n - 1) if size % 4 == 0 else n * n // 2
    # 크기를 고르게 뽑으면 상어가 금방 굶는다. 작은 물고기를 넉넉히 둔다.
    fish = rng.choice(
        [
            [1] * count,
            MENU[:count],
            rng.choices([1, 1, 2, 3], k=count),
            rng.choices(range(1, 7), [8, 4, 3, 2, 1, 2], k=count),
        ]
    )
    return scattered(rng, n, fish)


def largest(rng: Random) -> Iterator[str]:
    # 399마리를 모두 먹고, BFS는 매번 바다 전체를 훑는다.
    yield scattered(rng, 20, [1] * 399)
    yield scattered(rng, 20, rng.choices(range(1, 7), k=150))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 20)
        cells: list[int] = []
        for _ in range(n):
            row = read.row(n, 0, 9)
            read.require(not {7, 8} & set(row), "7과 8은 쓸 수 없습니다.")
            cells += row
        read.require(cells.count(9) == 1, "9는 하나만 있어야 합니다.")
