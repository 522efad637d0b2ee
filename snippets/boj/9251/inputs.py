from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클은 부분 수열을 모두 만들므로 size 20까지는 12글자 이하로 둔다.
    longest = min(size, size // 2 + 2) if size <= 20 else size
    letters = rng.choice(["A", "AB", "AB", "ABC", "ABCZ", ascii_uppercase])
    a, b = (gen.word(rng, letters, gen.integer(rng, 1, longest)) for _ in "ab")
    # 일부만 바꾼 문자열에는 띄엄띄엄 이어지는 긴 답이 있다.
    edited = "".join(rng.choice([x, x, rng.choice(letters)]) for x in a)
    return gen.lines(a, rng.choice([b, b, b, edited, a[::-1]]))


def largest(rng: Random) -> Iterator[str]:
    # 같은 글자가 없으면 재귀가 가장 깊어지고 모든 칸을 지난다.
    yield gen.lines(gen.word(rng, "ABC", 1000), gen.word(rng, "XYZ", 1000))
    yield gen.lines(gen.word(rng, "ABCD", 1000), gen.word(rng, "ABCD", 1000))
    yield gen.lines("Z" * 1000, "Z" * 1000)


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(2):
            read.line("[A-Z]{1,1000}", "알파벳 대문자 1~1,000개")
