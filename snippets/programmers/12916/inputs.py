from collections.abc import Iterator
from random import Random
from string import ascii_letters

from haeseol import Reader, gen

LENGTH = 50


def generate(rng: Random, size: int) -> str:
    length = rng.randint(1, min(size, LENGTH))
    # 두 글자를 같은 수만큼 넣고, 절반은 한 글자를 바꾸어 균형을 흔든다.
    letters = list("py" * rng.randint(0, length // 2))
    letters += gen.word(rng, "aoqxz", length - len(letters))
    if rng.random() < 0.5:
        letters[rng.randrange(length)] = rng.choice("py")
    rng.shuffle(letters)
    return gen.arguments("".join(rng.choice([c, c.upper()]) for c in letters))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments("pY" * (LENGTH // 2))
    yield gen.arguments(gen.word(rng, ascii_letters, LENGTH - 1) + "P")


def validate(text: str) -> None:
    with Reader(text) as read:
        read.string("[A-Za-z]{1,50}", "영문자 1~50글자")
