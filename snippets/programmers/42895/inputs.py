from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

HIGHEST = 32_000

# 음수인 몫을 내림하느냐 0 쪽으로 버리느냐에 따라 답이 달라지는 입력.
AMBIGUOUS = {
    3: [170, 503, 548, 1670],
    4: [375, 650, 1486],
    5: [699, 762],
    6: [140, 878, 1340],
    7: [996, 1304],
    8: [1115],
    9: [134, 1259],
}


def expression(rng: Random, n: int, count: int) -> int:
    """n을 count개 쓴 아무 식의 값."""
    if count == 1 or rng.random() < 0.5 / count:
        return int(str(n) * count)
    left = rng.randint(1, count - 1)
    b, a = sorted(expression(rng, n, part) for part in (left, count - left))
    return rng.choice([a + b, a * b, a * b, max(1, a - b), a // b])


def generate(rng: Random, size: int) -> str:
    while True:
        n = gen.integer(rng, 1, 9)
        kind = rng.random()
        if kind < 0.1:
            number = gen.integer(rng, 1, HIGHEST)
        elif kind < 0.2 and size > 10:
            # 길게 이어 쓴 수가 있어야 만들 수 있는 값.
            length = rng.randint(4, 6)
            divisor = expression(rng, n, rng.randint(1, 8 - length))
            number = int(str(n) * length) // divisor
        else:
            count = min(9, rng.randint(1 + size // 4, 3 + size // 3))
            number = expression(rng, n, count)
        if 1 <= number <= HIGHEST and number not in AMBIGUOUS.get(n, []):
            return gen.arguments(n, number)


def largest(rng: Random) -> Iterator[str]:
    # 집합이 가장 커지는 N으로 여덟 개까지 모두 구한다.
    yield gen.arguments(8, HIGHEST - 1)
    yield gen.arguments(9, HIGHEST)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, number = read.int(1, 9), read.int(1, HIGHEST)
        read.require(
            number not in AMBIGUOUS.get(n, []),
            "음수인 몫을 버리는 방향에 따라 답이 달라져 채점하지 않습니다.",
        )
