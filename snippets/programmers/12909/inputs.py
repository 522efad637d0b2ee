from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def balanced(rng: Random, pairs: int) -> str:
    s = ""
    for _ in range(pairs):
        at = rng.randint(0, len(s))
        s = s[:at] + "()" + s[at:]
    return s


def generate(rng: Random, size: int) -> str:
    # 아무렇게나 뽑으면 거의 다 거짓이라, 올바른 문자열 둘 사이에 끼워 넣는다.
    if size == 1 or rng.random() < 0.15:
        return gen.arguments(gen.word(rng, "()", size))
    pairs = size // 2
    left = rng.randint(0, pairs)
    flaw = rng.choice(["", "", "", "(", ")", ")(", ")(", "((", "))"])
    s = balanced(rng, left) + flaw + balanced(rng, pairs - left)
    return gen.arguments(s)


def largest(rng: Random) -> Iterator[str]:
    yield gen.arguments("(" * 50_000 + ")" * 50_000)
    # 끝에 가서야 음수가 되는 입력과, 하나도 닫지 않는 입력.
    yield gen.arguments("()" * 49_998 + ")(()")
    yield gen.arguments("(" * 100_000)


def validate(text: str) -> None:
    with Reader(text) as read:
        read.string("[()]{1,100000}", "괄호 1~100,000개")
