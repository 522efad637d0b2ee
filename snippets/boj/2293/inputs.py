from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 동전이 6종류 이하이고 k가 200 이하이면 답은 2^31보다 작다.
    n = rng.randint(1, min(size // 3 + 2, 6))
    k = gen.integer(rng, 1, min(2 * size, 200))
    coins = rng.sample(range(1, min(size, 40) + 4), n)
    if rng.random() < 0.15:
        # 단위만 키우면 답은 그대로이고 금액은 상한에 가까워진다.
        unit = min(10_000 // k, 99_999 // max(coins))
        k, coins = k * unit, [coin * unit for coin in coins]
    if rng.random() < 0.15:
        coins[rng.randrange(n)] = 100_000
    return gen.lines([n, k], *coins)


def largest(rng: Random) -> Iterator[str]:
    # 짝수 금액의 칸은 64비트도 넘치지만 홀수인 k의 답은 작다.
    even = list(range(2, 201, 2))
    yield gen.lines([100, 9999], *even)
    yield gen.lines([100, 9999], *rng.sample([*even[:99], 9761], 100))
    # 답이 2^31에 가깝다.
    yield gen.lines([100, 10_000], 1, 2, 3, 13, *range(99_905, 100_001))


def ways(coins: list[int], k: int) -> int:
    counts = [1] + [0] * k
    for coin in coins:
        for x in range(coin, k + 1):
            counts[x] += counts[x - coin]
    return counts[k]


def validate(text: str) -> None:
    with Reader(text) as read:
        n, k = read.ints((1, 100), (1, 10_000))
        coins = read.column(n, 1, 100_000, distinct=True)
        read.require(ways(coins, k) < 2**31, "답은 2^31보다 작아야 합니다.")
