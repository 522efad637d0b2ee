from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def digits(rng: Random, n: int, m: int, zeros: float) -> list[list[int]]:
    return [
        [0 if rng.random() < zeros else rng.randint(1, 9) for _ in range(m)]
        for _ in range(n)
    ]


def generate(rng: Random, size: int) -> str:
    most = min(2 + size // 4, 20)
    n, m = (max(rng.randint(1, most), rng.randint(1, most)) for _ in "nm")
    r, c = gen.integer(rng, 0, n - 1), gen.integer(rng, 0, m - 1)
    grid = digits(rng, n, m, rng.choice([0, 0, 0.3, 0.6]))
    grid[r][c] = 0
    # 지도 밖을 향하는 명령만 고르면 출력이 빈다.
    edges = {1: c == m - 1, 2: c == 0, 3: r == 0, 4: r == n - 1}
    outward = [command for command in edges if edges[command]]
    pool = outward if outward and rng.random() < 0.08 else list(edges)
    # 바닥에 찍힌 수가 윗면까지 올라오려면 명령이 넉넉해야 한다.
    k = rng.randint(size, min(4 * size, 1000))
    return gen.lines([n, m, r, c, k], *grid, rng.choices(pool, k=k))


def largest(rng: Random) -> Iterator[str]:
    lap = [command for command in (1, 4, 2, 3) for _ in range(19)]
    walks = {0: (lap * 14)[:1000], 19: rng.choices(range(1, 5), k=1000)}
    for corner, commands in walks.items():
        grid = digits(rng, 20, 20, 0.2)
        grid[corner][corner] = 0
        yield gen.lines([20, 20, corner, corner, 1000], *grid, commands)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m, r, c, k = read.ints(
            (1, 20), (1, 20), (0, 19), (0, 19), (1, 1000)
        )
        read.require(r < n and c < m, "x는 N보다, y는 M보다 작아야 합니다.")
        for i in range(n):
            row = read.row(m, 0, 9)
            read.require(i != r or not row[c], "시작 칸은 0이어야 합니다.")
        read.row(k, 1, 4)
