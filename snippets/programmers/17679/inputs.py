from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from haeseol import Reader, gen


def scatter(rng: Random, m: int, n: int, letters: list[str]) -> str:
    """무작위 판에 2×2를 덧칠해, 겹침과 연쇄가 자주 생기게 한다."""
    grid = [rng.choices(letters, k=n) for _ in range(m)]
    for _ in range(rng.randint(0, m * n // 4)):
        r, c = rng.randrange(m - 1), rng.randrange(n - 1)
        grid[r][c : c + 2] = grid[r + 1][c : c + 2] = [rng.choice(letters)] * 2
    return gen.arguments(m, n, ["".join(row) for row in grid])


def chain(rng: Random, m: int, n: int, letters: list[str]) -> str:
    """두 열의 중간에 2×2를 거듭 끼워 연쇄가 긴 판을 만든다."""
    piles: list[list[str]] = [[] for _ in range(n)]
    for _ in range(m * n // 2):
        c = rng.randrange(n - 1)
        low, high = sorted(map(len, piles[c : c + 2]))
        if high + 2 <= m:
            at, letter = rng.randint(0, low), rng.choice(letters)
            piles[c][at:at] = piles[c + 1][at:at] = [letter] * 2
    for pile in piles:
        pile += rng.choices(letters, k=m - len(pile))
    rows = ["".join(row) for row in zip(*piles)]
    return gen.arguments(m, n, rows[::-1])


def generate(rng: Random, size: int) -> str:
    m, n = (rng.randint(2, min(30, 3 + size // 3)) for _ in range(2))
    # X와 O는 빈칸의 표시로 흔히 쓰이는 글자다.
    pool = rng.choice(["XOAZ", ascii_uppercase])
    build = rng.choice([scatter, chain])
    return build(rng, m, n, rng.sample(pool, rng.randint(2, 4)))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(30, 30, ["X" * 30] * 30)
    # 가운데 두 행이 지워질 때마다 그 위아래가 만나 15번 이어진다.
    half = [letter * 30 for letter in ascii_uppercase[:15]]
    yield gen.arguments(30, 30, half + half[::-1])
    yield chain(rng, 30, 30, list("AOXZ"))


def validate(text: str) -> None:
    with Reader(text) as read:
        m = read.int(2, 30)
        n = read.int(2, 30)
        read.strings((m, m), f"[A-Z]{{{n}}}", f"대문자 {n}개")
