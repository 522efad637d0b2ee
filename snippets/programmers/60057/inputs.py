from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    letters = rng.choice(["ab", "abz", ascii_lowercase])
    if size >= 15 and rng.random() < 0.25:
        # 횟수의 자릿수가 바뀌는 곳.
        count = rng.choice([9, 10, 11, 99, 100, 101])
        return gen.arguments(
            gen.word(rng, letters, rng.randint(1, 2)) * count
            + gen.word(rng, letters, 1)
        )
    # 아무 글자나 늘어놓으면 거의 줄지 않으므로 같은 조각을 이어 붙인다.
    s = gen.word(rng, letters, rng.choice([0, 0, 1]))
    unit = rng.randint(1, max(1, size // 2))
    while len(s) < size:
        s += gen.word(rng, letters, unit) * rng.choice([1, 2, 2, 3, 10])
    return gen.arguments(s[: min(size, 1000)])


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments("a" * 1000)
    yield gen.arguments(gen.word(rng, ascii_lowercase, 500) * 2)
    yield gen.arguments(gen.word(rng, "ab", 1000))


def validate(text: str) -> None:
    with Reader(text) as read:
        read.string("[a-z]{1,1000}", "영문 소문자 1~1,000자")
