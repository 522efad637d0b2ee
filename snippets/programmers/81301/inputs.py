import re
from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 2_000_000_000
WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
]
DIGIT = "|".join(["[0-9]", *WORDS])


def generate(rng: Random, size: int) -> str:
    # 숫자의 종류가 적으면 같은 단어가 여러 번 나온다.
    pool = "".join(rng.sample("0123456789", rng.choice([1, 2, 10])))
    length = rng.randint(1, min(size, 10))
    number = max(1, min(int(gen.word(rng, pool, length)), LIMIT))
    spelled = rng.choice([0, 0.5, 0.8, 1])
    parts = [
        WORDS[int(digit)] if rng.random() < spelled else digit
        for digit in str(number)
    ]
    return gen.arguments("".join(parts))


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments("two" + "zero" * 9)
    # 열 자리 수는 1이나 2로 시작하므로 48글자가 가장 길다.
    yield gen.arguments("one" + "threeseveneight" * 3)


def validate(text: str) -> None:
    with Reader(text) as read:
        s = read.string("[a-z0-9]{1,50}", "소문자와 숫자 1~50글자")
        parts = re.findall(DIGIT, s)
        read.require("".join(parts) == s, "숫자와 영단어만 이어야 합니다.")
        digits = [str(WORDS.index(p)) if p in WORDS else p for p in parts]
        read.require(digits[0] != "0", "0이나 zero로 시작할 수 없습니다.")
        read.require(int("".join(digits)) <= LIMIT, "20억 이하여야 합니다.")
