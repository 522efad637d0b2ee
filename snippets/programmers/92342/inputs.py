from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def shot(rings: list[int]) -> str:
    return gen.arguments(len(rings), [rings.count(i) for i in range(11)])


def generate(rng: Random, size: int) -> str:
    kind = rng.random()
    if kind < 0.1:
        # 높은 점수부터 한 발씩. 1발이면 지고 3발이면 비긴다.
        return shot(list(range(rng.randint(1, 4))))
    if kind < 0.25:
        # 낮은 두 칸에 몰아 쏘면 라이언의 화살이 남는다.
        return shot(rng.choices(rng.sample(range(6, 10), 2), k=10))
    rings = range(rng.choice([3, 5, 11]))
    return shot(rng.choices(rings, k=rng.randint(1, min(size + 1, 10))))


def largest(rng: Random) -> Iterator[str]:
    # 후보 1024개가 모두 가능한 입력과, 빈 칸이 없는 입력.
    yield shot([10] * 10)
    yield shot(list(range(10)))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, 10)
        info = read.numbers(11, 0, 10)
        read.require(sum(info) == n, "info의 합은 n이어야 합니다.")
