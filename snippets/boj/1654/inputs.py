from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LONGEST = 2**31 - 1


def generate(rng: Random, size: int) -> str:
    k = rng.randint(1, size)
    top = LONGEST if rng.random() < 0.3 else 4 * size
    cables = gen.integers(rng, k, 1, rng.choice([top, top, size]))
    n = gen.integer(rng, k, min(sum(cables), 4 * size))
    return gen.lines([k, n], *cables)


def largest(rng: Random) -> Iterator[str]:
    k = 10_000
    # 답이 범위의 양 끝에서 모두 멀어, 어느 쪽에서 훑어도 오래 걸린다.
    cables = [rng.randint(LONGEST // 2, LONGEST) for _ in range(k)]
    yield gen.lines([k, 10**6], *cables)
    yield gen.lines([k, k], *[LONGEST] * k)
    yield gen.lines([k, 10**6], LONGEST, *[1] * (k - 1))


def validate(text: str) -> None:
    with Reader(text) as read:
        k, n = read.ints((1, 10_000), (1, 10**6))
        read.require(k <= n, "K는 N 이하여야 합니다.")
        total = sum(read.int(1, LONGEST) for _ in range(k))
        read.require(total >= n, "랜선 길이의 합은 N 이상이어야 합니다.")
