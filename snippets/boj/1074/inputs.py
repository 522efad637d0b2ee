from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클은 4^N칸을 모두 만들므로 size 20까지는 N을 7 이하로 둔다.
    n = min(size // 3 + 1, 15)

    def coordinate() -> int:
        # 어느 단계의 가운데 줄이나 그 바로 앞 줄을 자주 고른다.
        midline = 1 << rng.randrange(n)
        anywhere = gen.integer(rng, 0, 2**n - 1)
        return rng.choice([midline, midline - 1, anywhere, anywhere])

    return gen.lines([n, coordinate(), coordinate()])


def largest(rng: Random) -> Iterator[str]:
    last = 2**15 - 1
    yield gen.lines([15, last, last])
    yield gen.lines([15, 2**14, 2**14 - 1])
    yield gen.lines([15, rng.randint(0, last), rng.randint(0, last)])


def validate(text: str) -> None:
    with Reader(text) as read:
        n, r, c = read.ints((1, 15), (0, 2**15 - 1), (0, 2**15 - 1))
        read.require(max(r, c) < 2**n, "r과 c는 2^N보다 작아야 합니다.")
