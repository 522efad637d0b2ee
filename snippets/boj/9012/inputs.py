from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def balanced(rng: Random, pairs: int) -> str:
    text = ""
    for _ in range(pairs):
        at = rng.choice([len(text) // 2, rng.randint(0, len(text))])
        text = text[:at] + "()" + text[at:]
    return text


def brackets(rng: Random, most_pairs: int) -> str:
    # 아무렇게나 뽑으면 거의 NO여서, 올바른 문자열을 조금만 망가뜨린다.
    text = balanced(rng, gen.integer(rng, 1, most_pairs))
    at = rng.randrange(len(text))
    rotated = text[at:] + text[:at]
    changed = text[:at] + rng.choice("()") + text[at + 1 :]
    longer = (text[:at] + rng.choice("()") + text[at:])[:50]
    noise = gen.word(rng, "()", len(text))
    return rng.choice([text, text, rotated, rotated, changed, longer, noise])


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, size // 2 + 1)
    pairs = min(size + size // 4, 25)
    return gen.lines(count, *(brackets(rng, pairs) for _ in range(count)))


def largest(rng: Random) -> Iterator[str]:
    # T의 상한은 주어지지 않았으므로 넉넉히 1만으로 잡는다.
    count = 10_000
    yield gen.lines(count, *["(" * 25 + ")" * 25] * count)
    pool = [brackets(rng, 25).ljust(50, "(") for _ in range(200)]
    yield gen.lines(count, *rng.choices(pool, k=count))


def validate(text: str) -> None:
    with Reader(text) as read:
        count = int(read.line(r"[1-9][0-9]{0,8}", "1 이상의 정수 T"))
        for _ in range(count):
            read.line(r"[()]{2,50}", "소괄호 2개 이상 50개 이하")
