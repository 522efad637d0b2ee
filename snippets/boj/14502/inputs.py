from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def written(m: int, cells: list[int]) -> str:
    rows = [cells[i : i + m] for i in range(0, len(cells), m)]
    return gen.lines([len(rows), m], *rows)


def generate(rng: Random, size: int) -> str:
    most = min(3 + size // 5, 8)
    n, m = rng.randint(3, most), rng.randint(3, most)
    viruses = rng.choice([2, 2, 3, gen.integer(rng, 2, min(10, n * m - 3))])
    # 조합은 빈칸 수의 세제곱으로 늘어나므로 빈칸의 수를 크기에 맞춘다.
    room = min(n * m - viruses, 8 + size // 2, 36)
    empties = rng.choice([room, room, gen.integer(rng, 3, room)])
    cells = [0] * empties + [2] * viruses + [1] * (n * m - empties - viruses)
    rng.shuffle(cells)
    return written(m, cells)


def largest(rng: Random) -> Iterator[str]:
    # 빈칸이 62개로 가장 많고, 벽 셋으로는 바이러스를 가둘 수 없다.
    yield written(8, [2 * (i in (18, 45)) for i in range(64)])
    # 가둘 수 있는 곳이 마지막 칸들이라 조합을 끝까지 보아야 한다.
    yield written(8, [0] * 62 + [2, 2])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((3, 8), (3, 8))
        cells = [value for _ in range(n) for value in read.row(m, 0, 2)]
        read.require(
            2 <= cells.count(2) <= 10,
            "바이러스는 2개 이상 10개 이하여야 합니다.",
        )
        read.require(cells.count(0) >= 3, "빈칸은 3개 이상이어야 합니다.")
