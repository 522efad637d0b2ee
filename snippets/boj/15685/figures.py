from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, product

from haeseol import Frame, draw, trace

EXAMPLE = "3\n2 3 0 3\n4 2 3 2\n4 1 2 2"
ARROWS = "→↑←↓"

Point = tuple[float, float]


def curves(text: str) -> list[tuple[list[Point], list[int]]]:
    """풀이가 커브마다 지난 점과 걸은 방향."""
    found: list[tuple[list[Point], list[int]]] = []
    for step in trace("solution.py", text, calls="walk", after="step"):
        if step.event == "call":
            found.append(([], step["ways"]))
        found[-1][0].append((step["c"], step["r"]))
    return found


def dragon(g: int) -> tuple[list[Point], list[int]]:
    return curves(f"1\n50 50 0 {g}")[0]


def fit(points: Sequence[Point], unit: float, top: float) -> list[Point]:
    """격자의 좌표를 그림의 가운데에 놓이는 좌표로 바꾼다."""
    xs, ys = zip(*points)
    middle = (min(xs) + max(xs)) / 2
    return [
        (170 + (x - middle) * unit, top + (y - min(ys)) * unit)
        for x, y in points
    ]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def lattice(canvas: draw.Canvas, points: Sequence[Point]) -> None:
    xs, ys = (sorted(set(axis)) for axis in zip(*points))
    for x in xs:
        canvas.line([(x, ys[0]), (x, ys[-1])], "muted")
    for y in ys:
        canvas.line([(xs[0], y), (xs[-1], y)], "muted")


def arrows(canvas: draw.Canvas, points: Sequence[Point], tone: str) -> None:
    for a, b in pairwise(points):
        ends = between(a, b, 0.08), between(a, b, 0.92)
        canvas.line(ends, tone, arrow=True, width=2.5)
    for point in points:
        canvas.circle(*point, 2, "solid")


def compass() -> Iterator[Frame]:
    canvas = draw.Canvas(
        340, 150, "방향 0은 오른쪽, 1은 위, 2는 왼쪽, 3은 아래."
    )
    for d in range(4):
        [([(x0, y0), (x1, y1)], _)] = curves(f"1\n1 1 {d} 0")
        dx, dy = x1 - x0, y1 - y0
        tip = 170 + 42 * dx, 75 + 42 * dy
        canvas.line([(170, 75), tip], arrow=True, width=2)
        x, y = 170 + 58 * dx, 75 + 58 * dy
        canvas.circle(x, y, 12, "focus", label=d)
        move = f"{'x' if dx else 'y'} {'+' if dx + dy > 0 else '−'} 1"
        side, anchor = (-18, "end") if dx < 0 else (18, "start")
        canvas.text(x + side, y, move, anchor=anchor)
    canvas.circle(170, 75, 3, "solid")
    yield Frame("번호가 1 커지면 반시계 방향으로 90도 돈다.", canvas)


def derivation() -> Iterator[Frame]:
    points, ways = dragon(3)
    spots, half = fit(points, 74, 22), len(ways) // 2
    old, new = spots[: half + 1], spots[half:]
    # 돌리기만 한 사본은 새 절반을 끝에서부터 되짚은 것과 같다.
    turned = [(way + 2) % 4 for way in reversed(ways[half:])]
    letters = "ABCD"
    rows = [
        ("원래 커브", ways[:half], letters),
        ("돌린다: −1", turned, letters),
        ("순서를 뒤집는다", turned[::-1], letters[::-1]),
        ("거꾸로 걷는다: +2", ways[half:], letters[::-1]),
    ]
    captions = [
        "2세대의 선분을 걷는 순서대로 A, B, C, D라고 하자.",
        "끝점을 축으로 시계 방향으로 돌린 사본. 번호가 모두 1씩 줄었다.",
        "축에 붙어 있는 것은 D의 사본이다. 이어 걸으면 D, C, B, A 순이다.",
        "화살표도 거슬러 걷는다. 글자마다 원래 번호에 1을 더한 값이 되었다.",
    ]
    for stage, caption in enumerate(captions):
        canvas = draw.Canvas(340, 326, caption)
        lattice(canvas, spots)
        arrows(canvas, old, "plain")
        tone = "focus" if stage == 3 else "mark"
        if stage:
            arrows(canvas, new if stage == 3 else new[::-1], tone)
        shown = spots if stage else old
        order = "①②③④" if stage >= 2 else [""] * half
        copies = [n + letter for n, letter in zip(order, letters[::-1])]
        for (a, b), name in zip(pairwise(shown), [*letters, *copies]):
            x, y = between(a, b, 0.5)
            canvas.text(x + 17 * (a[0] == b[0]), y - 12 * (a[1] == b[1]), name)
        canvas.circle(*old[-1], 5, "focus")
        canvas.text(old[-1][0] + 10, old[-1][1] - 10, "축", anchor="start")
        canvas.text(old[0][0] - 9, old[0][1], "시작", size=12, anchor="end")
        for r, (name, values, names) in enumerate(rows[: stage + 1]):
            y, now = 194 + 33 * r, tone if 0 < r == stage else "plain"
            canvas.text(0, y + 14, name, size=12, anchor="start")
            for c, (letter, way) in enumerate(zip(names, values)):
                text = f"{letter} {ARROWS[way]} {way}"
                canvas.rect(114 + 56 * c, y, 56, 28, now, label=text)
        yield Frame(caption, canvas)


def generations() -> Iterator[Frame]:
    spots = fit(dragon(4)[0], 54, 12)
    for g in range(5):
        points, ways = dragon(g)
        count, half = len(ways), max(len(ways) // 2, 1)
        canvas = draw.Canvas(340, 268, f"{g}세대 커브. 방향 목록은 {ways}.")
        lattice(canvas, spots)
        arrows(canvas, spots[: half + 1], "plain")
        arrows(canvas, spots[half : len(points)], "focus")
        canvas.text(spots[0][0], spots[0][1] + 14, "시작", size=12)
        left = 170 - 10.5 * count
        for i, way in enumerate(ways):
            tone = "focus" if i >= half else "plain"
            canvas.rect(left + 21 * i, 194, 21, 26, tone, label=way)
        for i in range(count - half):
            gap = 21 * i + 10.5
            canvas.arc(
                (170 - gap, 223), (170 + gap, 223), -8 - 5 * i, arrow=False
            )
        caption = f"0세대: 방향 {ways[0]}의 선분 하나다."
        if g:
            canvas.circle(*spots[half], 5, "focus")
            caption = (
                f"{g}세대: 앞의 {half}개를 거꾸로 읽으며 1씩 더해 "
                f"선분이 {count}개가 되었다."
            )
        key = draw.legend({"plain": "이전 세대", "focus": "새로 붙은 절반"})
        yield Frame(caption, canvas, key)


def tenth() -> Iterator[Frame]:
    points, ways = dragon(10)
    xs, ys = zip(*points)
    wide, tall = max(xs) - min(xs), max(ys) - min(ys)
    unit, half = min(330 / wide, 400 / tall), len(ways) // 2
    spots = fit(points, unit, 6)
    canvas = draw.Canvas(340, tall * unit + 12, "10세대 드래곤 커브.")
    for part, tone in (spots[: half + 1], "plain"), (spots[half:], "focus"):
        # 모서리를 깎으면 같은 점을 두 번 지나는 곳에서도 길이 보인다.
        cut = [
            between(*ends, t) for ends in pairwise(part) for t in (0.25, 0.75)
        ]
        canvas.line([part[0], *cut, part[-1]], tone, width=1.3)
    for index, tone in (0, "solid"), (half, "focus"):
        canvas.circle(*spots[index], 4, tone)
    yield Frame(
        f"선분 {len(ways):,}개가 가로 {wide}칸, 세로 {tall}칸 안에 들어간다.",
        canvas,
        draw.legend({"plain": "9세대", "focus": "새로 붙은 절반"}),
    )


def overlap(text: str = EXAMPLE) -> Iterator[Frame]:
    ages = [int(g) for g in text.split()[4::4]]
    draw.require(max(ages) <= 6, "g가 6 이하일 때만 그릴 수 있습니다.")
    paths = [points for points, _ in curves(text)]
    xs, ys = (
        range(int(min(axis)), int(max(axis)) + 1)
        for axis in zip(*chain(*paths))
    )
    draw.require(
        max(len(xs), len(ys)) <= 16,
        "커브가 가로세로 15칸 안에 모여 있을 때만 그릴 수 있습니다.",
    )
    *boards, end = trace(
        "solution.py", text, returns=["walk", "count_squares"]
    )
    squares = trace("solution.py", text, after="found") if end.value else []
    unit = min(48, 290 // len(xs), 250 // len(ys))
    places: list[Point] = list(product(xs, ys))
    spot = dict(zip(places, fit(places, unit, 28)))
    left, height = spot[places[0]][0], 36 + unit * (len(ys) - 1)
    key = {"focus": "지금 그린 커브", "done": "세는 칸"}
    for turn, step in enumerate([*boards, end]):
        board = step["board"]
        marked = [(x, y) for x in xs for y in ys if board[y][x]]
        canvas = draw.Canvas(340, height, f"표시된 점: {marked}.")
        lattice(canvas, list(spot.values()))
        for x in xs[:: 1 if unit > 24 else 2]:
            canvas.text(spot[x, ys[0]][0], 10, x, "muted", size=11)
        for y in ys:
            canvas.text(left - 18, spot[xs[0], y][1], y, "muted", size=11)
        for square in squares if step is end else []:
            across, down = spot[square["c"], square["r"]]
            side, margin = unit * 3 / 4, unit / 8
            number = square["count"] if unit > 24 else ""
            box = across + margin, down + margin, side, side
            canvas.rect(*box, "done", label=number)
        for i, path in enumerate(paths[: turn + 1]):
            line = [spot[point] for point in path]
            canvas.line(line, "focus" if i == turn else "plain", width=2.5)
        for place in marked:
            canvas.circle(*spot[place], min(4, unit / 7), "solid")
        if step is end:
            caption = f"네 꼭짓점이 모두 표시된 칸은 {end.value}개다."
        else:
            start = paths[turn][0]
            canvas.circle(*spot[start], 6, "focus")
            caption = (
                f"{start}에서 출발해 {len(step['ways'])}걸음을 걷는다. "
                f"표시된 점은 이제 {len(marked)}개다."
            )
        yield Frame(caption, canvas, draw.legend(key))
