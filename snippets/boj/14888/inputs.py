from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 10**9


def stays_in_range(numbers: list[int], stock: list[int]) -> bool:
    # 네 연산 모두 대소를 뒤집지 않으므로, 남은 개수마다 양 끝만 따라간다.
    ends = {tuple(stock): [numbers[0]]}
    for b in numbers[1:]:
        reached: dict[tuple[int, ...], list[int]] = {}
        for left, values in ends.items():
            for op in (op for op in range(4) if left[op]):
                rest = (*left[:op], left[op] - 1, *left[op + 1 :])
                reached.setdefault(rest, []).extend(
                    (a + b, a - b, a * b, int(a / b))[op] for a in values
                )
        ends = {rest: [min(v), max(v)] for rest, v in reached.items()}
        if any(abs(a) > LIMIT for values in ends.values() for a in values):
            return False
    return True


def generate(rng: Random, size: int) -> str:
    if size > 10 and rng.random() < 0.05:
        # 답이 정확히 10^9인 입력은 우연히 나오지 않는다.
        factors = rng.sample([100, 100, 100, 100, 10], 5)
        return gen.lines(5, factors, [0, 0, 4, 0])
    n = min(2 + size // 4, 7) if size <= 20 else rng.randint(8, 10)
    high = rng.choice([9, min(5 * size + 4, 100)])
    while True:
        numbers = gen.integers(rng, n, 1, high)
        kinds = rng.sample(range(4), rng.choice([1, 2, 3, 4, 4]))
        signs = rng.choices(kinds, k=n - 1)
        stock = [signs.count(op) for op in range(4)]
        if stays_in_range(numbers, stock):
            return gen.lines(n, numbers, stock)
        high = max(high // 2, 2)


def largest(rng: Random) -> Iterator[str]:
    # 개수가 고르게 나뉠 때 서로 다른 배치가 가장 많다.
    for stock in ([3, 3, 2, 2], [2, 2, 3, 3]):
        yield gen.lines(11, rng.choices(range(2, 101), k=11), stock)
    yield gen.lines(11, [100] * 4 + [10] + [1] * 6, [0, 0, 10, 0])


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 11)
        numbers = read.row(n, 1, 100)
        stock = read.row(4, 0, n - 1)
        read.require(sum(stock) == n - 1, "연산자는 모두 N - 1개여야 합니다.")
        read.require(
            stays_in_range(numbers, stock),
            "어떻게 배치해도 계산 중인 값이 -10억 이상 10억 이하여야 합니다.",
        )
