from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def network(n: int, links: list[tuple[int, int]]) -> str:
    """1번부터 센 간선을 인접 행렬로 적은 입력."""
    matrix = [[int(a == b) for b in range(n)] for a in range(n)]
    for a, b in links:
        matrix[a - 1][b - 1] = matrix[b - 1][a - 1] = 1
    return gen.arguments(n, matrix)


def generate(rng: Random, size: int) -> str:
    n = size // 2 + 1 if size <= 20 else min(size, 200)
    if rng.random() < 0.4:
        # 여러 대를 거쳐야 닿는 컴퓨터가 많다.
        links = [link for link in gen.tree(rng, n) if rng.random() < 0.9]
    else:
        links = gen.edges(rng, n, rng.randint(0, 3 * n // 2), simple=True)
    return network(n, links)


def largest(rng: Random) -> Iterator[str]:
    line = rng.sample(range(2, 201), 199)
    yield network(200, list(zip([1, *line], line)))
    yield gen.arguments(200, [[1] * 200] * 200)
    yield network(200, [])


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, 200)
        matrix = read.value()
        read.require(
            [len(row) for row in matrix] == [n] * n,
            f"행렬은 {n}행 {n}열이어야 합니다.",
        )
        for a, row in enumerate(matrix):
            read.require(set(row) <= {0, 1}, "값은 0이나 1이어야 합니다.")
            read.require(row[a] == 1, "대각선의 값은 1이어야 합니다.")
            read.require(
                row == [other[a] for other in matrix],
                "computers[i][j]와 computers[j][i]는 같아야 합니다.",
            )
