import re
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from haeseol import Reader, gen

COUNT, LENGTH = 30, 20


def words(rng: Random, count: int, longest: int) -> list[str]:
    found: dict[str, None] = {}
    while len(found) < count:
        length = gen.integer(rng, 1, longest)
        found[gen.word(rng, ascii_lowercase + "_", length)] = None
    return list(found)


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, min(size, COUNT))
    longest = rng.choice([2, 4, LENGTH])
    kinds = words(rng, rng.randint(1, 7 if size <= 20 else 14), longest)
    names = words(rng, count, longest)
    return gen.arguments([[name, rng.choice(kinds)] for name in names])


def largest(rng: Random) -> Iterator[str]:
    # 종류가 모두 달라 답이 가장 큰 입력과, 한 종류뿐인 입력.
    names = words(rng, COUNT, LENGTH)
    yield gen.arguments(list(zip(names, words(rng, COUNT, LENGTH))))
    yield gen.arguments([[name, "z" * LENGTH] for name in names])


def validate(text: str) -> None:
    with Reader(text) as read:
        clothes = read.value()
        read.require(
            1 <= len(clothes) <= COUNT, "옷은 1벌 이상 30벌 이하여야 합니다."
        )
        for item in clothes:
            read.require(len(item) == 2, "옷은 [이름, 종류]여야 합니다.")
            read.require(
                all(re.fullmatch(r"[a-z_]{1,20}", word) for word in item),
                "이름과 종류는 소문자와 _로 된 1~20자여야 합니다.",
            )
        read.require(
            len({name for name, _ in clothes}) == len(clothes),
            "옷의 이름은 서로 달라야 합니다.",
        )
