from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    n = 1 + size // 2
    top = rng.choice([1, 9, 9, 9999])
    return gen.arguments([gen.integers(rng, r + 1, 0, top) for r in range(n)])


def largest(rng: Random) -> Iterator[str]:
    rows = range(1, 501)
    yield gen.arguments([rng.choices(range(10_000), k=r) for r in rows])
    yield gen.arguments([[9999] * r for r in rows])
    # 0을 "아직 구하지 않음"으로 쓰는 메모이제이션이 끝나지 않는다.
    yield gen.arguments([[0] * r for r in rows])


def validate(text: str) -> None:
    with Reader(text) as read:
        triangle = read.value()
        read.require(1 <= len(triangle) <= 500, "줄은 1~500개여야 합니다.")
        for count, row in enumerate(triangle, 1):
            read.require(
                len(row) == count,
                f"삼각형의 {count}번째 줄에는 수가 {count}개 있어야 합니다.",
            )
            read.require(
                0 <= min(row) <= max(row) <= 9999,
                "수는 0 이상 9,999 이하여야 합니다.",
            )
