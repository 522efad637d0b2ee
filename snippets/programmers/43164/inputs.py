import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from random import Random
from string import ascii_uppercase

from haeseol import Reader, gen

CODES = ["".join(code) for code in product(ascii_uppercase, repeat=3)]
CODES.remove("ICN")


def shuffled(rng: Random, route: list[str]) -> str:
    tickets = [list(pair) for pair in pairwise(route)]
    rng.shuffle(tickets)
    return gen.arguments(tickets)


def wander(rng: Random, airports: list[str], count: int) -> list[str]:
    """공항을 셋 이상 지나는, 표 count장 이상의 경로."""
    route = ["ICN"]
    while len(route) <= count or len(set(route)) < 3:
        route.append(rng.choice([a for a in airports if a != route[-1]]))
    return route


def generate(rng: Random, size: int) -> str:
    # 공항이 적어야 갈림길과 같은 표가 많다. 첫 글자가 같은 이름도 섞는다.
    pool = ["AAA", "AAB", "ABA", "BAA", "ICM", "ICO", "ZZA", "ZZZ"]
    airports = ["ICN", *rng.sample(pool, rng.randint(2, 4))]
    route = wander(rng, airports, min(2 + size // 2, 12))
    if size > 20:
        # 갈림길 없는 구간을 끼워, 백트래킹으로도 풀리는 채로 늘인다.
        at = rng.randint(1, len(route))
        route[at:at] = rng.sample(CODES[1000:5000], size)
    return shuffled(rng, route)


def largest(rng: Random) -> Iterator[str]:
    # AAA로 먼저 가면 돌아오지 못하는데, 그 안의 왕복 순서가 20!가지다.
    route = ["ICN", "ZZZ", "ICN", "AAA"]
    for code in CODES[1:21]:
        route += [code, "AAA"]
    yield shuffled(rng, route)
    # 공항이 가장 많고 깊이도 가장 깊다.
    yield shuffled(rng, ["ICN", *rng.sample(CODES, 9999), "ICN"])
    # 같은 표가 수백 장씩 있다.
    yield shuffled(rng, wander(rng, ["ICN", *rng.sample(CODES, 4)], 10_000))


def is_ticket(row: object) -> bool:
    return (
        isinstance(row, list)
        and len(row) == 2
        and all(
            isinstance(a, str) and re.fullmatch("[A-Z]{3}", a) for a in row
        )
        and row[0] != row[1]
    )


def has_journey(tickets: list[list[str]]) -> bool:
    """ICN에서 모든 공항에 닿고, 들고 나는 표의 수가 맞는가."""
    ends = defaultdict(list)
    spare = Counter({"ICN": 1})
    for start, end in tickets:
        ends[start].append(end)
        spare[start] -= 1
        spare[end] += 1
    seen, stack = {"ICN"}, ["ICN"]
    while stack:
        fresh = set(ends[stack.pop()]) - seen
        seen |= fresh
        stack += fresh
    return seen == set(spare) and min(spare.values()) >= 0


def validate(text: str) -> None:
    with Reader(text) as read:
        tickets = read.value()
        read.require(
            isinstance(tickets, list) and 2 <= len(tickets) <= 10_000,
            "표는 2~10,000장의 리스트여야 합니다.",
        )
        read.require(
            all(map(is_ticket, tickets)),
            "표는 대문자 세 글자로 된 서로 다른 두 공항이어야 합니다.",
        )
        read.require(
            3 <= len({a for ticket in tickets for a in ticket}) <= 10_000,
            "공항은 3~10,000곳이어야 합니다.",
        )
        read.require(
            has_journey(tickets),
            "ICN에서 출발해 표를 모두 쓰는 경로가 있어야 합니다.",
        )
