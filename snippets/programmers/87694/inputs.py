from collections.abc import Iterator
from itertools import permutations
from random import Random

from haeseol import Reader, gen


def land_of(rects: list[list[int]]) -> set[tuple[int, int]]:
    """직사각형이 덮는 단위 정사각형들의 왼쪽 아래 꼭짓점."""
    return {
        (x, y)
        for x1, y1, x2, y2 in rects
        for x in range(x1, x2)
        for y in range(y1, y2)
    }


def piece(
    cells: set[tuple[int, int]], start: tuple[int, int]
) -> set[tuple[int, int]]:
    left, stack = set(cells), [start]
    while stack:
        x, y = cell = stack.pop()
        if cell in left:
            left.remove(cell)
            stack += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return cells - left


def fault(rects: list[list[int]]) -> str:
    """지형이 조건에 어긋나는 까닭. 어긋나지 않으면 빈 문자열이다."""
    if not all(x1 < x2 and y1 < y2 for x1, y1, x2, y2 in rects):
        return "x1 < x2이고 y1 < y2여야 합니다."
    for a, b in permutations(rects, 2):
        if {a[0], a[2]} & {b[0], b[2]} or {a[1], a[3]} & {b[1], b[3]}:
            return (
                "서로 다른 직사각형에 같은 x좌표나 y좌표가 있으면 안 됩니다."
            )
        if a[0] < b[0] and a[1] < b[1] and b[2] < a[2] and b[3] < a[3]:
            return "직사각형이 다른 직사각형에 통째로 들어가면 안 됩니다."
    land = land_of(rects)
    if piece(land, min(land)) != land:
        return "직사각형들이 한 덩어리여야 합니다."
    return ""


def outer_points(rects: list[list[int]]) -> list[tuple[int, int]]:
    """지형과 그 바깥에 함께 닿는 격자점."""
    land = land_of(rects)
    x1, y1, x2, y2 = zip(*rects)
    box = land_of([[min(x1) - 1, min(y1) - 1, max(x2) + 1, max(y2) + 1]])
    inner, outer = (
        {(x + i, y + j) for x, y in cells for i in (0, 1) for j in (0, 1)}
        for cells in (land, piece(box - land, min(box)))
    )
    return sorted(inner & outer)


def scattered(rng: Random, count: int, side: int) -> list[list[int]]:
    while True:
        xs, ys = (rng.sample(range(1, side + 1), 2 * count) for _ in "xy")
        rects = []
        for i in range(0, 2 * count, 2):
            (x1, x2), (y1, y2) = sorted(xs[i : i + 2]), sorted(ys[i : i + 2])
            rects.append([x1, y1, x2, y2])
        if not fault(rects):
            return rects


def crossed(xs: list[int], ys: list[int]) -> list[list[int]]:
    """가운데에 구멍이 난 우물 정(井) 자. 좌표는 오름차순으로 여덟 개씩이다."""
    return [
        [xs[0], ys[2], xs[6], ys[3]],
        [xs[1], ys[4], xs[7], ys[5]],
        [xs[2], ys[0], xs[3], ys[6]],
        [xs[4], ys[1], xs[5], ys[7]],
    ]


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, min(4, 1 + size // 2))
    # 좌표가 빽빽해야 폭이 1인 직사각형과 틈이 자주 나온다.
    side = min(50, 2 * count + rng.randint(0, 1 + size // 3))
    if count == 4 and rng.random() < 0.3:
        xs, ys = (sorted(rng.sample(range(1, side + 1), 8)) for _ in "xy")
        rects = rng.sample(crossed(xs, ys), 4)
    else:
        rects = scattered(rng, count, side)
    dx, dy = rng.choices([0, 0, 50 - side], k=2)
    rects = [[a + dx, b + dy, c + dx, d + dy] for a, b, c, d in rects]
    character, item = rng.sample(outer_points(rects), 2)
    return gen.arguments(rects, *character, *item)


def largest(rng: Random) -> Iterator[str]:
    # 칠하는 칸이 가장 많다.
    wide = [[1 + i, 4 - i, 47 + i, 50 - i] for i in range(4)]
    yield gen.arguments(wide, 1, 50, 50, 1)
    # 가는 막대가 길게 뻗어 테두리가 길다.
    comb = [[1, 1, 50, 5], [2, 2, 3, 50], [24, 3, 25, 49], [48, 4, 49, 48]]
    yield gen.arguments(comb, 1, 1, 25, 30)


def validate(text: str) -> None:
    with Reader(text) as read:
        rects = read.records((1, 4), (1, 49), (1, 49), (2, 50), (2, 50))
        reason = fault(rects)
        read.require(not reason, reason)
        character = read.int(1, 50), read.int(1, 50)
        item = read.int(1, 50), read.int(1, 50)
        read.require(character != item, "캐릭터와 아이템의 자리가 같습니다.")
        read.require(
            {character, item} <= set(outer_points(rects)),
            "캐릭터와 아이템은 바깥 테두리 위에 있어야 합니다.",
        )
