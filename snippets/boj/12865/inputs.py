from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def generate(rng: Random, size: int) -> str:
    # 오라클은 2^N가지를 만들므로 size 20까지는 N을 12 이하로 둔다.
    n = min(size, size // 2 + 2, 100)
    weights = gen.integers(rng, n, 1, 2 * size)
    values = gen.integers(rng, n, 0, rng.choice([5, min(size**3, 1000)]))
    if rng.random() < 0.4:
        # 무게당 가치가 비슷하면 빈자리를 줄이는 쪽이 이긴다.
        values = [w + rng.randint(0, 2) for w in weights]
    # 어떤 묶음이 꼭 맞거나 1만큼 넘치는 한도를 자주 고른다.
    exact = sum(rng.sample(weights, rng.randint(1, n)))
    anywhere = gen.integer(rng, 1, sum(weights) + 1)
    limit = max(1, rng.choice([exact, exact - 1, anywhere]))
    if size <= 4 and rng.random() < 0.2:
        # 단위만 키우면 답은 그대로이고 무게는 상한에 가까워진다.
        unit = 100_000 // max(limit, *weights)
        limit, weights = limit * unit, [w * unit for w in weights]
        values[0] = 1000
    return gen.lines([n, limit], *zip(weights, values, strict=True))


def largest(rng: Random) -> Iterator[str]:
    # 물건이 가벼워야 거의 모든 칸을 고치고, 부분 집합의 무게도 다양하다.
    weights = [rng.randint(1, 4000) for _ in range(100)]
    yield gen.lines([100, 100_000], *([w, w // 4] for w in weights))
    extremes = [[1, 1000]] * 3 + [[100_000, 1000]] * 97
    yield gen.lines([100, 100_000], *extremes)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, _ = read.ints((1, 100), (1, 100_000))
        for _ in range(n):
            read.ints((1, 100_000), (0, 1000))
