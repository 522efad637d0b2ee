from collections.abc import Iterator
from random import Random
from string import ascii_letters, digits

from haeseol import Reader, gen

LENGTH = 1000
DROPPED = "!#$%&()*+,/:<=>?@[]^{}~"
KEPT = ascii_letters + digits + "-_"


def generate(rng: Random, size: int) -> str:
    # 남는 글자, 마침표, 지워지는 글자의 비율. 모두 지워지는 입력, 마침표가
    # 길게 이어지는 입력, 15번째 글자가 마침표인 입력이 고루 나온다.
    weights = rng.choice(
        [(0, 0, 1), (0, 1, 1), (1, 4, 1), (1, 1, 1), (3, 1, 0), (5, 2, 1)]
    )
    kept = rng.choice([KEPT, "azAZ09-_"])
    length = gen.integer(rng, 1, 2 * size)
    kinds = rng.choices([kept, ".", DROPPED], weights, k=length)
    return gen.arguments("".join(rng.choice(kind) for kind in kinds))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments(gen.word(rng, KEPT + DROPPED + "." * 20, LENGTH))
    yield gen.arguments("A" + "." * (LENGTH - 2) + "z")
    yield gen.arguments(gen.word(rng, DROPPED, LENGTH))


def validate(text: str) -> None:
    with Reader(text) as read:
        new_id = read.string("[!-~]{1,1000}", "공백 없는 1~1,000글자")
        read.require(
            set(new_id) <= set(KEPT + DROPPED + "."),
            f"영문자, 숫자와 기호 -_.{DROPPED}만 쓸 수 있습니다.",
        )
