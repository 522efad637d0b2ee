from collections.abc import Iterator
from itertools import product
from random import Random

from haeseol import Reader, gen

# 한 이름이 다른 이름의 앞이나 뒤에 들어 있다.
NAMES = ["".join(p) for n in (1, 2, 3) for p in product("ab", repeat=n)]


def history(rng: Random, friends: list[str], count: int) -> list[str]:
    return [" ".join(rng.sample(friends, 2)) for _ in range(count)]


def generate(rng: Random, size: int) -> str:
    friends = rng.sample(NAMES, rng.randint(2, min(3 + size // 4, len(NAMES))))
    gifts = history(rng, friends, rng.randint(1, 2 * size))
    return gen.arguments(friends, gifts)


def largest(rng: Random) -> Iterator[str]:
    names = ["friend" + "".join(p) for p in product("abc", repeat=4)]
    friends = rng.sample(names, 50)
    # 고르게 주고받는 입력과, 한 사람이 한 사람에게만 주는 입력.
    yield gen.arguments(friends, history(rng, friends, 10_000))
    yield gen.arguments(friends, history(rng, friends, 1) * 10_000)


def validate(text: str) -> None:
    with Reader(text) as read:
        friends = set(
            read.strings(
                (2, 50), "[a-z]{1,10}", "소문자 1~10글자", distinct=True
            )
        )
        for line in read.strings((1, 10_000), "[a-z]+ [a-z]+", "이름 두 개"):
            a, b = line.split()
            read.require(a != b, "자신에게 선물할 수 없습니다.")
            read.require({a, b} <= friends, "friends에 없는 이름이 있습니다.")
