from collections.abc import Iterator
from random import Random
from string import digits

from haeseol import Reader, gen

COUNT, LENGTH = 1_000_000, 20


def generate(rng: Random, size: int) -> str:
    letters = rng.choice(["01", "129", digits])
    longest = rng.choice([2, 3, 4, LENGTH])
    # 접두사가 없는 목록을 만든 뒤, 절반은 번호 하나로 그 성질을 깬다.
    book: list[str] = []
    for _ in range(rng.randint(1, size)):
        length = gen.integer(rng, 1, longest)
        new = gen.word(rng, letters, length)
        if not any(new.startswith(n) or n.startswith(new) for n in book):
            book.append(new)
    if rng.random() < 0.5:
        number = rng.choice(book)
        if len(number) == 1:
            book.append(number + rng.choice(letters))
        else:
            book.append(number[: gen.integer(rng, 1, len(number) - 1)])
    rng.shuffle(book)
    return gen.arguments(book)


def largest(rng: Random) -> Iterator[str]:
    # 개수와 길이의 상한을 따로 채운다. 둘을 함께 채우면 프로그래머스에서는
    # 통과하는 집합 풀이가 Python에서 이 사이트의 제한을 넘는다.
    book = [f"{i:06}" for i in range(COUNT)]
    rng.shuffle(book)
    # 끝까지 물으면 JavaScript도 제한에 걸리므로 접두사를 하나 심는다.
    book[-1] = book[COUNT // 10][:-1]
    yield gen.arguments(book)
    book = [f"{rng.randrange(10**LENGTH):020}" for _ in range(COUNT // 10)]
    yield gen.arguments(book)
    yield gen.arguments([*book, book[-1][:-1]])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.strings(
            (1, COUNT), "[0-9]{1,20}", "숫자 1~20자인 번호", distinct=True
        )
