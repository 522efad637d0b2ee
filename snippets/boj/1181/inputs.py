from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    letters = rng.choice(["ab", "abz", ascii_lowercase])
    # 길이 9와 10은 길이를 문자열로 비교하는 풀이를 가려낸다.
    lengths = rng.choice([[1, 2], [1, 2, 3], [3], [2, 9, 10], [1, 49, 50]])
    words: list[str] = []
    for _ in range(rng.randint(1, size)):
        word = gen.word(rng, letters, rng.choice(lengths))
        again = words and rng.random() < 0.2
        words.append(rng.choice(words) if again else word)
    return gen.lines(len(words), *words)


def largest(rng: Random) -> Iterator[str]:
    n = 20_000
    # 앞의 44자가 같아서 비교할 때마다 거의 끝까지 읽는다.
    tails = (gen.word(rng, ascii_lowercase, 6) for _ in range(n))
    yield gen.lines(n, *("a" * 44 + tail for tail in tails))
    yield gen.lines(n, *["z" * 50] * n)


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(read.int(1, 20_000)):
            read.line("[a-z]{1,50}", "영문 소문자 1~50자")
