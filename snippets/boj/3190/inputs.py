from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from haeseol import Reader, gen

Cell = tuple[int, int]


def wander(rng: Random, n: int, path: list[Cell], moves: int) -> list[Cell]:
    """벽을 피해 아무렇게나 이어 간 머리의 경로."""
    path = path.copy()
    for _ in range(moves):
        r, c = path[-1]
        around = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
        inside = [cell for cell in around if 1 <= min(cell) <= max(cell) <= n]
        path.append(rng.choice([x for x in inside if x != path[-2]]))
    return path


def lap(height: int, width: int) -> list[Cell]:
    """(1, 1)에서 출발해 직사각형을 돌고 (1, 1)에 닿기 직전까지의 경로."""
    return (
        [(1, c) for c in range(1, width)]
        + [(r, width) for r in range(1, height)]
        + [(height, c) for c in range(width, 1, -1)]
        + [(r, 1) for r in range(height, 1, -1)]
    )


def turns_along(path: list[Cell]) -> list[tuple[int, str]]:
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    return [
        (second, "D" if after == (dc, -dr) else "L")
        for second, ((dr, dc), after) in enumerate(pairwise(steps), 1)
        if after != (dr, dc)
    ]


def written(n: int, apples: list[Cell], turns: list[tuple[int, str]]) -> str:
    apples, turns = apples[:100], turns[:100]
    return gen.lines(n, len(apples), *apples, len(turns), *turns)


def generate(rng: Random, size: int) -> str:
    n = rng.randint(2, min(2 + size // 2, 100))
    if rng.random() < 0.3:
        # 한 바퀴를 사과로 채우면 돌아왔을 때 꼬리가 아직 (1, 1)에 있다.
        # 사과를 하나 빼면 꼬리가 1초 차이로 비켜 준다.
        ring = lap(rng.randint(2, min(n, 26)), rng.randint(2, min(n, 26)))
        spared = rng.choice([0, 0, 1, 2])
        apples = rng.sample(ring[1:], len(ring) - 1 - spared)
        path = [*ring * rng.randint(1, 2), (1, 1)]
        path = wander(rng, n, path, rng.randint(0, size))
    else:
        path = wander(rng, n, [(1, 1), (1, 2)], rng.randint(0, 3 * size))
        cells = sorted(set(path) - {(1, 1)})
        if rng.random() < 0.3:
            cells = list(product(range(1, n + 1), range(1, n + 1)))[1:]
        count = rng.randint(0, min(len(cells), size + 1))
        apples = rng.sample(cells, count)
    turns = turns_along(path)
    if not turns or rng.random() < 0.3:
        # 벽으로 꺾는 회전이나, 게임이 끝난 뒤라 쓰이지 않는 회전이다.
        late = len(path) - 1 + rng.randrange(n)
        turns.append((rng.choice([late, late, 10_000]), rng.choice("LD")))
    return written(n, apples, turns)


def largest(rng: Random) -> Iterator[str]:
    # 99칸마다 꺾으며 가장자리를 돌면 가장 긴 10,000초를 버틴다.
    ring = lap(100, 100)
    turns = turns_along(ring * 26)
    yield written(100, ring[1:101], turns)
    yield written(100, rng.sample(ring[1:], 100), turns)


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(2, 100)
        apples = set()
        for _ in range(read.int(0, 100)):
            cell = tuple(read.ints((1, n), (1, n)))
            read.require(cell != (1, 1), "1행 1열에는 사과가 없어야 합니다.")
            read.require(cell not in apples, "사과의 위치가 겹칩니다.")
            apples.add(cell)
        last = 0
        for _ in range(read.int(1, 100)):
            line = read.line(r"[1-9][0-9]{0,8} [LD]", "양의 정수와 L 또는 D")
            x = int(line.split()[0])
            read.require(x <= 10_000, "X는 10,000 이하여야 합니다.")
            read.require(x > last, "X는 앞의 X보다 커야 합니다.")
            last = x
