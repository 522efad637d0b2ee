from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

CARD, LIMIT = 100_000, 300_000


def generate(rng: Random, size: int) -> str:
    n = min(3 + size // 2, 100)
    cards = gen.integers(rng, n, 1, rng.choice([9, 9, 30, 1000, CARD]))
    lowest = max(10, sum(sorted(cards)[:3]))
    # M이 어떤 세 장의 합과 같거나 조금 어긋날 때 실수가 드러난다.
    near = sum(rng.sample(cards, 3)) + rng.randint(-2, 2)
    limit = rng.choice([near, near, near, gen.integer(rng, lowest, LIMIT)])
    return gen.lines([n, min(max(limit, lowest), LIMIT)], cards)


def largest(rng: Random) -> Iterator[str]:
    yield gen.lines([100, LIMIT], [CARD] * 100)
    yield gen.lines([100, LIMIT // 2], rng.sample(range(1, CARD + 1), 100))


def validate(text: str) -> None:
    with Reader(text) as read:
        n, limit = read.ints((3, 100), (10, LIMIT))
        cards = read.row(n, 1, CARD)
        read.require(
            sum(sorted(cards)[:3]) <= limit,
            "합이 M 이하인 세 장이 있어야 합니다.",
        )
