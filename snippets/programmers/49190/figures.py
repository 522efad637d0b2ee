from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments([2, 4, 7, 4, 1, 6])
NAMES = [
    "위",
    "오른쪽 위",
    "오른쪽",
    "오른쪽 아래",
    "아래",
    "왼쪽 아래",
    "왼쪽",
    "왼쪽 위",
]


def drawing(text: str = EXAMPLE) -> Iterator[Frame]:
    [arrows] = gen.values(text)
    draw.require(len(arrows) <= 12, "이동 12번까지만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after="step")
    points = steps[-1]["points"]
    rows, columns = zip(*points)
    top, left = min(rows), min(columns)
    height, width = max(rows) - top, max(columns) - left
    unit = min(64, 240 / max(height, width))
    at = {
        (r, c): (12 + (c - left) * unit, 12 + (r - top) * unit)
        for r, c in points
    }
    path = [(0, 0)]
    rooms = 0
    for i, step in enumerate(steps):
        here = (step["nr"], step["nc"])
        caption = f"{NAMES[step['d']]} 방향의 {('첫', '둘째')[i % 2]} 걸음. "
        if step["rooms"] > rooms:
            caption += "새 선으로 이미 지난 점에 닿아 방이 하나 늘었다."
        elif here in path:
            caption += "이미 그은 선이어서 달라지는 것이 없다."
        else:
            caption += "처음 온 점이어서 방은 그대로다."
        rooms = step["rooms"]
        picture = draw.Canvas(24 + width * unit, 24 + height * unit, caption)
        if len(path) > 1:
            picture.line([at[point] for point in path])
        picture.line([at[path[-1]], at[here]], "focus", width=4)
        for point in sorted(set(path)):
            picture.circle(*at[point], 4)
        picture.circle(*at[here], 6, "focus")
        path.append(here)
        yield Frame(
            caption, picture, draw.label(f"rooms = {rooms}"), step=step
        )
