from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from haeseol import Reader, gen


def word(rng: Random, runs: int) -> str:
    """그룹 단어를 만들고, 절반쯤은 글자 하나를 아무 데나 더 끼운다."""
    letters = rng.sample(rng.choice(["abcyz", ascii_lowercase]), runs)
    made = "".join(letter * rng.choice([1, 1, 2]) for letter in letters)
    if rng.random() < 0.5:
        at = gen.integer(rng, 0, len(made))
        made = made[:at] + rng.choice(letters) + made[at:]
    return made


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, min(1 + size // 2, 100))
    words = dict.fromkeys(
        word(rng, rng.randint(1, min(size, 5))) for _ in range(count)
    )
    return gen.lines(len(words), *words)


def largest(rng: Random) -> Iterator[str]:
    # 마지막 글자까지 보아야 판정이 난다.
    words = []
    for i in range(100):
        cut = 1 + i // 2
        words.append("a" * cut + "z" * (99 - cut) + "az"[i % 2])
    yield gen.lines(100, *words)


def validate(text: str) -> None:
    with Reader(text) as read:
        words = set()
        for _ in range(read.int(1, 100)):
            line = read.line("[a-z]{1,100}", "영문 소문자 1~100자")
            read.require(line not in words, "단어는 서로 달라야 합니다.")
            words.add(line)
