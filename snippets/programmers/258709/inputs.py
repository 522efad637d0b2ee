from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, combinations
from random import Random

from haeseol import Reader, gen


def are_distinct(dice: list[list[int]]) -> bool:
    return len({tuple(sorted(die)) for die in dice}) == len(dice)


def has_one_best(dice: list[list[int]]) -> bool:
    ways: dict[tuple[int, ...], Counter[int]] = {(): Counter([0])}
    for count in range(1, len(dice) // 2 + 1):
        for pick in combinations(range(len(dice)), count):
            ways[pick] = Counter()
            for total, times in ways[pick[:-1]].items():
                for face in dice[pick[-1]]:
                    ways[pick][total + face] += times
    # 사전순으로 놓으면 앞에서 i번째의 나머지가 뒤에서 i번째다.
    halves = [ways[pick] for pick in ways if 2 * len(pick) == len(dice)]
    wins = []
    for mine, yours in zip(halves, reversed(halves)):
        at_most = list(accumulate(yours[total] for total in range(max(mine))))
        wins.append(sum(mine[total] * at_most[total - 1] for total in mine))
    return wins.count(max(wins)) == 1


def roll(rng: Random, n: int, faces: list[int]) -> str:
    while True:
        dice = [rng.choices(faces, k=6) for _ in range(n)]
        if are_distinct(dice) and has_one_best(dice):
            return gen.arguments(dice)


def generate(rng: Random, size: int) -> str:
    n = 2 if size <= 3 else 4 if size <= 15 else 6 if size <= 100 else 8
    # 수가 적으면 자주 비기고, 큰 수가 섞이면 면의 합으로는 알 수 없다.
    faces = rng.choice([[1, 2], [1, 2, 3], [1, 2, 3, 4, 100], [*range(1, 21)]])
    return roll(rng, n, faces if n <= 4 else [*faces, 5])


def largest(rng: Random) -> Iterator[str]:
    # 합이 고루 흩어지는 입력과, 같은 합이 아주 많은 입력.
    yield roll(rng, 10, list(range(1, 101)))
    yield roll(rng, 10, [97, 98, 99, 100])


def validate(text: str) -> None:
    with Reader(text) as read:
        dice = read.grid((2, 10), 6, 1, 100, json=True)
        read.require(len(dice) % 2 == 0, "주사위는 짝수 개여야 합니다.")
        read.require(are_distinct(dice), "구성이 같은 주사위가 있습니다.")
        read.require(has_one_best(dice), "가장 좋은 선택이 여럿입니다.")
