from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    top = rng.choice([9, 99, 99_999])
    signs = rng.choice(["+", "-", "+-", "+-", "++-"])
    text = ""
    for value in gen.integers(rng, 1 + size // 2, 0, top):
        number = str(value).zfill(rng.choice([1, 1, 1, 1, 2, 5]))
        term = rng.choice(signs) + number if text else number
        if len(text + term) <= 50:
            text += term
    return gen.lines(text)


def largest(rng: Random) -> Iterator[str]:
    # 수가 가장 많은 식과, 답이 가장 큰 식과, 답이 가장 작은 식
    yield gen.lines("9-9+" * 12 + "99")
    yield gen.lines("99999+" * 8 + "99")
    yield gen.lines("0" + "-99999" * 8)


def validate(text: str) -> None:
    with Reader(text) as read:
        form = "다섯 자리 이하의 수를 +와 -로 공백 없이 이은 식"
        line = read.line("[0-9]{1,5}([+-][0-9]{1,5})*", form)
        read.require(len(line) <= 50, "식은 50자 이하여야 합니다.")
