from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def written(rows: list[list[int]]) -> str:
    for i, row in enumerate(rows):
        row[i] = 0
    return gen.lines(len(rows), *rows)


def generate(rng: Random, size: int) -> str:
    n = min(4 + size // 7 * 2, 14)
    high = rng.choice([9, 100])
    rows = [gen.integers(rng, n, 1, high) for _ in range(n)]
    if rng.random() < 0.2:
        # 고른 난수로는 답이 작기만 하다. 한 사람의 점수를 크게 높인다.
        ace = gen.integer(rng, 0, n - 1)
        for i in range(n):
            rows[ace][i] = rows[i][ace] = 100
    return written(rows)


def largest(rng: Random) -> Iterator[str]:
    yield written([rng.choices(range(1, 101), k=20) for _ in range(20)])
    # 한 사람만 점수가 높아, 차이가 0이면 멈추는 풀이도 끝까지 돈다.
    yield written([[100 if i == 19 else 1] * 20 for i in range(20)])


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(4, 20)
        read.require(n % 2 == 0, "N은 짝수여야 합니다.")
        for i in range(n):
            row = read.row(n, 0, 100)
            read.require(
                row[i] == 0 and row.count(0) == 1,
                "대각선은 0이고, 나머지는 1 이상이어야 합니다.",
            )
