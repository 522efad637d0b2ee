from collections.abc import Iterator
from itertools import product
from random import Random

from haeseol import Reader, gen

# 한 ID가 다른 ID의 앞이나 뒤에 들어 있다.
IDS = ["".join(p) for n in (1, 2, 3) for p in product("ab", repeat=n)]


def generate(rng: Random, size: int) -> str:
    users = rng.sample(IDS, rng.randint(2, min(2 + size // 2, len(IDS))))
    count = rng.randint(1, 2 * size)
    report = [" ".join(rng.sample(users, 2)) for _ in range(count)]
    return gen.arguments(users, report, rng.randint(1, len(users) // 2 + 2))


def largest(rng: Random) -> Iterator[str]:
    users = ["member" + "".join(p) for p in product("abcdef", repeat=4)]
    users = rng.sample(users, 1000)
    # 모두 꼭 200명에게 신고당하는 입력과, 중복 신고가 많은 입력.
    report = [
        f"{users[i - gap]} {users[i]}"
        for i in range(1000)
        for gap in range(1, 201)
    ]
    rng.shuffle(report)
    yield gen.arguments(users, report, 200)
    yield gen.arguments(users, rng.choices(report[:50_000], k=200_000), 50)


def validate(text: str) -> None:
    with Reader(text) as read:
        users = set(
            read.strings(
                (2, 1000), "[a-z]{1,10}", "소문자 1~10글자", distinct=True
            )
        )
        report = read.strings((1, 200_000), "[a-z]+ [a-z]+", "ID 두 개")
        for line in report:
            a, b = line.split()
            read.require(a != b, "자신을 신고할 수 없습니다.")
            read.require({a, b} <= users, "id_list에 없는 ID가 있습니다.")
        read.int(1, 200)
