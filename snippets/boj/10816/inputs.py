from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, VALUE = 500_000, 10_000_000


def generate(rng: Random, size: int) -> str:
    top = rng.choice([2, 9, VALUE])
    cards = gen.integers(rng, rng.randint(1, size), -top, top)
    queries = []
    for _ in range(rng.randint(1, size)):
        card = rng.choice(cards)
        # 음수 인덱스 때문에 card와 한 칸을 쓰게 되는 수도 묻는다.
        twin = card % (VALUE + 1) if top == VALUE else card
        other = gen.integer(rng, -top, top)
        queries.append(rng.choice([card, card, -card, twin, other]))
    return gen.lines(len(cards), cards, len(queries), queries)


def largest(rng: Random) -> Iterator[str]:
    # 키가 가장 많은 입력과, 답이 가장 큰 입력.
    values = rng.sample(range(-VALUE, VALUE + 1), COUNT * 3 // 2)
    queries = rng.sample(values, COUNT)
    yield gen.lines(COUNT, values[:COUNT], COUNT, queries)
    yield gen.lines(COUNT, [-VALUE] * COUNT, COUNT, [-VALUE] * COUNT)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.row(read.int(1, COUNT), -VALUE, VALUE)
        read.row(read.int(1, COUNT), -VALUE, VALUE)
