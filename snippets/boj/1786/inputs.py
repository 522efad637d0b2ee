from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 1_000_000


def generate(rng: Random, size: int) -> str:
    letters = rng.choice(["ab", "ab", "ab", "abc", "aA", "a ", "zZ "])
    if size <= 3 or rng.random() < 0.15:
        text, pattern = (
            gen.word(rng, letters, rng.randint(1, most))
            for most in (size + 1, min(size, 4))
        )
        return gen.lines(text, pattern)
    # 같은 말을 글자 하나 사이에 두고 반복하면 경계 안에 또 경계가 생긴다.
    pattern = rng.choice(letters) * rng.randint(1, 2)
    while len(pattern) <= size // 3:
        pattern += rng.choice(letters) + pattern
    pattern += gen.word(rng, letters, rng.randint(0, 2))
    # 맞다가 끊기는 조각, 겹쳐서 이어지는 조각, 엉뚱한 글자를 섞는다.
    text = ""
    for _ in range(size // 2):
        cut = rng.randint(1, len(pattern))
        overlap = pattern + pattern[rng.randint(1, 3) :]
        text += rng.choice(
            [pattern[:cut], pattern[-cut:], overlap, rng.choice(letters)]
        )
    return gen.lines(text, pattern)


def largest(rng: Random) -> Iterator[str]:
    # 긴 일치가 가장 많은 입력, 출력이 가장 긴 입력, 표가 가장 큰 입력.
    yield gen.lines("a" * LIMIT, "a" * (LIMIT // 2))
    yield gen.lines("a" * LIMIT, "a")
    yield gen.lines("a" * (LIMIT - 1) + " ", "a" * (LIMIT - 1) + "b")


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(2):
            read.line(
                r"[A-Za-z ]{1,1000000}",
                "영문 대소문자와 공백 1자 이상 1,000,000자 이하",
            )
