from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = rng.randint(max(1, size // 3), size // 2 + 1)
    m = rng.randint(size, 2 * size)
    commands = []
    for i in range(m):
        # 앞에서는 주로 합치고 뒤로 갈수록 자주 묻는다. 마지막은 늘 질문이다.
        kind = int(rng.random() < (i + 1) / m)
        commands.append([kind, rng.randint(0, n), rng.randint(0, n)])
    return gen.lines([n, m], *commands)


def largest(rng: Random) -> Iterator[str]:
    n, m = 1_000_000, 100_000
    low = n - m // 2
    chain = [(0, a, a + 1) for a in range(low, n)]
    ends = [
        (1, low + rng.randrange(1000), n - rng.randrange(1000))
        for _ in range(m // 2)
    ]
    # 어느 쪽 루트를 아래에 붙이든 둘 중 하나에서는 한 줄짜리 트리가 된다.
    yield gen.lines([n, m], *chain, *ends)
    yield gen.lines([n, m], *reversed(chain), *ends)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((1, 1_000_000), (1, 100_000))
        for _ in range(m):
            read.ints((0, 1), (0, n), (0, n))
