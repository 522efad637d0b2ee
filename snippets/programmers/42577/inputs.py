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
    # 개수와 길이의 상한을 함께 채운다. 앞의 14자가 모두 같아서 비교마다 거의
    # 끝까지 읽고, 접두사가 없어서 도중에 끝나지도 않는다.
    book = [f"{i:0{LENGTH}}" for i in range(COUNT)]
    rng.shuffle(book)
    yield gen.arguments(book)
    # 접두사가 입력에서도, 정렬한 뒤에도 맨 끝에 가서야 나온다.
    book = [f"{rng.randrange(10**LENGTH):020}" for _ in range(COUNT // 10)]
    book.sort()
    yield gen.arguments([*book, book[-1][:-1]])


def validate(text: str) -> None:
    with Reader(text) as read:
        read.strings(
            (1, COUNT), "[0-9]{1,20}", "숫자 1~20자인 번호", distinct=True
        )
