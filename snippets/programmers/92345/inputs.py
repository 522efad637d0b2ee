from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    side = min(2 + size // 4, 5)
    n, m = (rng.randint(1 + size // 8 % 3, side) for _ in range(2))
    # 큰 판에는 구멍을 내어 오라클이 금방 끝나게 한다.
    rate = rng.choice([0.7, 0.85, 1]) if n * m <= 16 else 0.75
    board = [[int(rng.random() < rate) for _ in range(m)] for _ in range(n)]
    starts = [[rng.randrange(n), rng.randrange(m)] for _ in range(2)]
    for r, c in starts:
        board[r][c] = 1
    return gen.arguments(board, *starts)


def largest(rng: Random) -> Iterator[str]:
    # 호출이 가장 많은 시작 위치와, 승자가 그와 다른 시작 위치.
    board = [[1] * 5] * 5
    yield gen.arguments(board, [0, 0], [4, 4])
    yield gen.arguments(board, [0, 0], [4, 3])


def validate(text: str) -> None:
    with Reader(text) as read:
        board = read.grid((1, 5), (1, 5), 0, 1, json=True)
        for _ in "AB":
            r, c = read.numbers(2, 0, 4)
            read.require(
                r < len(board) and c < len(board[0]) and board[r][c],
                "발판이 있는 칸에서 시작해야 합니다.",
            )
