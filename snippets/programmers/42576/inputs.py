from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from haeseol import Reader, gen

COUNT, LENGTH = 100_000, 20
NAME, IN_WORDS = rf"[a-z]{{1,{LENGTH}}}", "소문자 1~20자인 이름"


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, size)
    letters = rng.choice(["ab", ascii_lowercase])
    longest = rng.choice([2, 4, LENGTH])
    names = [
        gen.word(rng, letters, gen.integer(rng, 1, longest))
        for _ in range(rng.randint(1, count))
    ]
    if rng.random() < 0.05:
        # JavaScript의 빈 객체가 이미 가지고 있는 이름.
        names[0] = "constructor"
    names += rng.choices(names, k=count - len(names))
    return gen.arguments(
        rng.sample(names, count), rng.sample(names, count - 1)
    )


def largest(rng: Random) -> Iterator[str]:
    # 모두 다른 이름이 거꾸로 들어오는 입력과, 동명이인이 5만 명씩인 입력.
    names = [gen.word(rng, ascii_lowercase, LENGTH) for _ in range(COUNT)]
    yield gen.arguments(names, names[-2::-1])
    names = ["a" * LENGTH] * (COUNT // 2) + ["z" * LENGTH] * (COUNT // 2)
    yield gen.arguments(names, names[:0:-1])


def validate(text: str) -> None:
    with Reader(text) as read:
        participant = read.strings((1, COUNT), NAME, IN_WORDS)
        completion = read.strings((0, COUNT - 1), NAME, IN_WORDS)
        read.require(
            len(completion) == len(participant) - 1,
            "완주자는 참가자보다 한 명 적어야 합니다.",
        )
        read.require(
            not Counter(completion) - Counter(participant),
            "같은 이름의 완주자가 참가자보다 많을 수 없습니다.",
        )
