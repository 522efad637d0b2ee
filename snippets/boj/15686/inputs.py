from collections.abc import Iterator
from itertools import product
from random import Random

from haeseol import Reader, gen


def city(
    rng: Random, n: int, m: int, houses: int, shops: int, apart: bool
) -> str:
    cells = rng.sample(list(product(range(n), repeat=2)), n * n)
    if apart:
        # 집과 치킨집을 반대쪽 구석에 몰면 답이 가장 커진다.
        cells.sort(key=sum)
    kinds = dict.fromkeys(cells[:houses], 1) | dict.fromkeys(cells[-shops:], 2)
    rows = ([kinds.get((r, c), 0) for c in range(n)] for r in range(n))
    return gen.lines([n, m], *rows)


def generate(rng: Random, size: int) -> str:
    most = min(2 + size // 2, 50)
    n = rng.randint(max(2, most - 3), most)
    shops = rng.randint(1, min(2 + size // 3, 13, n * n - 1))
    houses = gen.integer(rng, 1, min(2 * n, n * n - shops))
    # 치킨집의 절반쯤을 남길 때 고르는 방법에 따라 답이 갈린다.
    m = rng.choice([gen.integer(rng, 1, shops), (shops + 1) // 2])
    return city(rng, n, m, houses, shops, apart=rng.random() < 0.15)


def largest(rng: Random) -> Iterator[str]:
    # 13곳 가운데 7곳을 남길 때 거리 계산이 가장 많다.
    yield city(rng, 50, 7, 100, 13, apart=False)
    yield city(rng, 50, 13, 100, 13, apart=False)
    yield city(rng, 50, 1, 100, 13, apart=True)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m = read.ints((2, 50), (1, 13))
        cells = [value for _ in range(n) for value in read.row(n, 0, 2)]
        read.require(
            1 <= cells.count(1) <= 2 * n, "집은 1개 이상 2N개 이하여야 합니다."
        )
        read.require(
            m <= cells.count(2) <= 13,
            "치킨집은 M개 이상 13개 이하여야 합니다.",
        )
