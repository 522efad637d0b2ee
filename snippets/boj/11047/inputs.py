from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COIN, AMOUNT = 10**6, 10**8


def generate(rng: Random, size: int) -> str:
    n = min(10, (size + 1) // 2)
    coins = [1]
    while len(coins) < n:
        room = COIN // coins[-1]
        times = rng.choice([1, 2, 2, 3, 5, 10, gen.integer(rng, 1, room)])
        coins.append(coins[-1] * min(times, room))
    # 남은 금액이 동전의 값과 딱 맞는 때가 자주 나오게 한다.
    exact = sum(rng.sample(coins, rng.randint(1, n)))
    k = rng.choice(
        [exact, rng.randint(1, 10 * size), gen.integer(rng, 1, AMOUNT)]
    )
    return gen.lines([n, k], *coins)


def largest(rng: Random) -> Iterator[str]:
    # 동전을 가장 많이 쓴다.
    yield gen.lines([1, AMOUNT], 1)
    coins = [1, 2, 4, 8, 40, 200, 1000, 10**4, 10**5, COIN]
    yield gen.lines([10, AMOUNT - 1], *coins)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, _ = read.ints((1, 10), (1, AMOUNT))
        last = 1
        for i in range(n):
            coin = read.int(1, COIN)
            read.require(i > 0 or coin == 1, "첫 동전은 1이어야 합니다.")
            read.require(coin % last == 0, "앞 동전의 배수여야 합니다.")
            last = coin
