from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n, m = (rng.randint(1, 2 + size // 3) for _ in range(2))
    # 값이 작아야 내구도가 꼭 0이나 1로 끝나는 칸이 많다.
    board = [[rng.randint(1, 3) for _ in range(m)] for _ in range(n)]
    skill = []
    for _ in range(rng.randint(1, size)):
        r1, r2 = sorted(rng.choices(range(n), k=2))
        c1, c2 = sorted(rng.choices(range(m), k=2))
        kind = rng.choice([1, 1, 2])
        skill.append([kind, r1, c1, r2, c2, rng.randint(1, 4)])
    return gen.arguments(board, skill)


def largest(rng: Random) -> Iterator[str]:
    board = [rng.choices(range(1, 1001), k=1000) for _ in range(1000)]
    # 거의 전체를 덮는 공격과 회복이 같은 양만큼 있어, 가장자리에서 갈린다.
    skill = []
    for i in range(250_000):
        r1, c1 = rng.choices(range(30), k=2)
        r2, c2 = rng.choices(range(970, 1000), k=2)
        skill.append([1 + i % 2, r1, c1, r2, c2, 1 + i // 2 % 500])
    yield gen.arguments(board, skill)
    # 변화량이 가장 커지는 입력.
    yield gen.arguments([[1, 1]], [[1, 0, 0, 0, 0, 500]] * 250_000)


def validate(text: str) -> None:
    with Reader(text) as read:
        board = read.grid((1, 1000), (1, 1000), 1, 1000, json=True)
        row, column = (0, len(board) - 1), (0, len(board[0]) - 1)
        skill = read.records(
            (1, 250_000), (1, 2), row, column, row, column, (1, 500)
        )
        read.require(
            all(r1 <= r2 and c1 <= c2 for _, r1, c1, r2, c2, _ in skill),
            "r1 ≤ r2이고 c1 ≤ c2여야 합니다.",
        )
