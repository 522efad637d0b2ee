from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

from haeseol import Reader, gen

COUNT, KINDS, TOTAL = 10_000, 99, 2**31 - 1
NAMES = ["pop", "kpop", "jazz", "rock", "folk", "indie"]


def totals(genres: list[str], plays: list[int]) -> list[int]:
    total: Counter[str] = Counter()
    for genre, count in zip(genres, plays):
        total[genre] += count
    return list(total.values())


def songs(rng: Random, genres: list[str], high: int) -> str:
    """장르의 합이 서로 달라질 때까지 재생 횟수를 조금씩 올린다."""
    plays = gen.integers(rng, len(genres), 0, high)
    while len(set(totals(genres, plays))) < len(set(genres)):
        plays[rng.randrange(len(plays))] += 1
    return gen.arguments(genres, plays)


def generate(rng: Random, size: int) -> str:
    names = rng.sample(NAMES, rng.randint(1, min(2 + size // 4, len(NAMES))))
    genres = rng.choices(names, k=rng.randint(1, size))
    return songs(rng, genres, rng.choice([3, 20, 500]))


def largest(rng: Random) -> Iterator[str]:
    names = ["".join(p) for p in product("abcde", repeat=3)][:KINDS]
    genres = names + rng.choices(names, k=COUNT - KINDS)
    yield gen.arguments(genres, rng.sample(range(10**7), COUNT))
    # 한 장르의 합이 상한에 닿고, 둘째 곡은 모두 동점인 노래에서 고른다.
    plays = [0] * (COUNT - 1) + [TOTAL]
    yield gen.arguments(["pop"] * COUNT, plays)


def validate(text: str) -> None:
    with Reader(text) as read:
        genres = read.strings((1, COUNT), "[a-z]+", "영어 소문자")
        plays = read.numbers((len(genres), len(genres)), 0, TOTAL)
        sums = totals(genres, plays)
        read.require(len(sums) <= KINDS, "장르는 99가지 이하여야 합니다.")
        read.require(len(set(sums)) == len(sums), "합이 같은 장르가 있습니다.")
        read.require(max(sums) <= TOTAL, "장르의 합이 int 범위를 넘습니다.")
