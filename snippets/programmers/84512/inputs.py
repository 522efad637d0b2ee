from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    letters = rng.choice(["AEIOU", "AEIOU", "AE", "AU"])
    length = rng.randint(1, min(size, 5))
    return gen.arguments(gen.word(rng, letters, length))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments("UUUUU")


def validate(text: str) -> None:
    with Reader(text) as read:
        read.string("[AEIOU]{1,5}", "A, E, I, O, U로 된 1~5글자")
