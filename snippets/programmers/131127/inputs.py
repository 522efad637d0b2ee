from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from haeseol import Reader, gen

# 다른 이름 안에 들어 있는 이름과, 글자의 순서만 다른 이름을 섞었다.
NAMES = [
    "a",
    "pea",
    "pear",
    "pearl",
    "tea",
    "eat",
    "steak",
    "egg",
    "eggplant",
    "ham",
    "constructor",
]
NAME = "[a-z]{1,12}"
NAME_IN_WORDS = "소문자 1~12자"
MOST_DAYS = 100_000


def generate(rng: Random, size: int) -> str:
    want = rng.sample(NAMES, gen.integer(rng, 1, 10))
    basket = want + rng.choices(want, k=10 - len(want))
    number = [basket.count(name) for name in want]
    rng.shuffle(basket)
    # 목록을 반복하면 모든 날이 답이다. 거기서 며칠만 바꾼다.
    days = 10 + rng.randrange(2 * size)
    discount = [basket[day % 10] for day in range(days)]
    for _ in range(rng.randint(0, 1 + size // 6)):
        day = gen.integer(rng, 0, days - 1)
        discount[day] = rng.choice(rng.choice([want, NAMES]))
    return gen.arguments(want, number, discount)


def largest(rng: Random) -> Iterator[str]:
    want = ["a" * 11 + letter for letter in ascii_lowercase[:10]]
    yield gen.arguments(want, [1] * 10, want * (MOST_DAYS // 10))
    # 이름이 거의 다 달라서, 맵 전체를 날마다 순회하면 느리다.
    others = [gen.word(rng, ascii_lowercase, 12) for _ in range(MOST_DAYS)]
    yield gen.arguments(want, [1] * 10, others[:-10] + want)


def validate(text: str) -> None:
    with Reader(text) as read:
        want = read.strings((1, 10), NAME, NAME_IN_WORDS, distinct=True)
        number = read.numbers((len(want), len(want)), 1, 10)
        read.require(sum(number) == 10, "number의 합은 10이어야 합니다.")
        read.strings((10, MOST_DAYS), NAME, NAME_IN_WORDS)
