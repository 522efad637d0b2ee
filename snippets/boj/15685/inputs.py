from collections.abc import Iterator
from functools import cache
from random import Random

from haeseol import Reader, gen


@cache
def starts(d: int, g: int) -> tuple[range, range]:
    """커브가 격자를 벗어나지 않는 시작점의 x 범위와 y 범위."""
    points = [0j, (1, -1j, -1, 1j)[d]]
    for _ in range(g):
        end = points[-1]
        points += [end + (point - end) * 1j for point in points[-2::-1]]
    xs = [int(point.real) for point in points]
    ys = [int(point.imag) for point in points]
    return range(-min(xs), 101 - max(xs)), range(-min(ys), 101 - max(ys))


def curve(rng: Random, g: int, x: int, y: int) -> list[int]:
    """(x, y)에서 되도록 가까운 곳에서 시작하는 g세대 커브."""
    d = rng.randrange(4)
    xs, ys = starts(d, g)
    return [min(max(x, xs[0]), xs[-1]), min(max(y, ys[0]), ys[-1]), d, g]


def generate(rng: Random, size: int) -> str:
    # 커브가 한곳에 모여야 여러 커브가 함께 만드는 칸이 생긴다.
    # 그 자리는 격자의 가장자리와 모서리에 자주 둔다.
    x, y = gen.integer(rng, 0, 100), gen.integer(rng, 0, 100)
    reach = rng.choice([1, 1, 1 + size // 3])
    oldest = min(1 + size // 2, 10)
    curves = [
        curve(
            rng,
            gen.integer(rng, 0, oldest),
            x + rng.randint(-reach, reach),
            y + rng.randint(-reach, reach),
        )
        for _ in range(gen.integer(rng, 1, min(size, 20)))
    ]
    return gen.lines(len(curves), *curves)


def largest(rng: Random) -> Iterator[str]:
    places = [(x, y) for x in range(0, 101, 25) for y in range(0, 101, 33)]
    yield gen.lines(20, *(curve(rng, 10, x, y) for x, y in places))
    yield gen.lines(20, *[curve(rng, 10, 100, 100)] * 20)


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(read.int(1, 20)):
            x, y, d, g = read.ints((0, 100), (0, 100), (0, 3), (0, 10))
            xs, ys = starts(d, g)
            read.require(
                x in xs and y in ys,
                "커브의 모든 점은 좌표가 0 이상 100 이하여야 합니다.",
            )
