from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = rng.randint(2, min(100, 2 + size))
    return gen.arguments(n, [sorted(wire) for wire in gen.tree(rng, n)])


def largest(rng: Random) -> Iterator[str]:
    # 한 줄이면 재귀가 가장 깊고, 별이면 매번 99개를 방문한다.
    yield gen.arguments(100, [[v, v + 1] for v in range(1, 100)])
    yield gen.arguments(100, [[1, v] for v in range(2, 101)])


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 100)
        wires = read.records((n - 1, n - 1), (1, n - 1), (2, n))
        read.require(
            all(a < b for a, b in wires), "전선 [a, b]는 a < b여야 합니다."
        )
        joined = {1}
        for _ in wires:
            joined.update(*(wire for wire in wires if joined & set(wire)))
        read.require(len(joined) == n, "송전탑이 모두 이어져 있어야 합니다.")
