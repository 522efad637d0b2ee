from collections.abc import Iterator
from itertools import accumulate

from haeseol import Frame, draw, gen, trace

EXAMPLE = '"(()))(()"'
ACROSS, UP = 24, 22


def path(s: str, read: int, tone: str) -> draw.Canvas:
    """앞의 read글자를 읽을 때까지 높이가 지나온 길."""
    depths = [0, *accumulate(1 if char == "(" else -1 for char in s)]
    top, bottom = max(*depths, 1), min(*depths, -1)
    points = [
        (28 + ACROSS * i, 10 + UP * (top - d)) for i, d in enumerate(depths)
    ]
    right, floor = points[-1][0], 10 + UP * (top - bottom)
    alt = f"{s}의 높이: {depths[1 : read + 1]}."
    picture = draw.Canvas(right + 10, floor + 32, alt)
    for level in range(bottom, top + 1):
        y = 10 + UP * (top - level)
        picture.text(18, y, level, size=11, anchor="end")
    picture.line([(28, points[0][1]), (right, points[0][1])], width=1)
    for i, char in enumerate(s):
        x = 28 + ACROSS * (i + 0.5)
        shade = "plain" if i < read else "muted"
        picture.text(x, floor + 19, char, shade, size=16)
    if read < len(s):
        picture.line(points[read:], "muted")
    picture.line(points[: read + 1], "focus")
    picture.circle(*points[read], 6, tone)
    return picture


def heights(text: str = EXAMPLE) -> Iterator[Frame]:
    [s] = gen.values(text)
    draw.require(len(s) <= 12, "길이가 12 이하일 때만 그릴 수 있습니다.")
    *moves, end = trace(
        "solution.py", text, after="move", before=["unmatched", "finish"]
    )
    for read, step in enumerate(moves, 1):
        change = "1 올라" if step["char"] == "(" else "1 내려가"
        kind = "여는" if step["char"] == "(" else "닫는"
        yield Frame(
            f"{read}번째 글자는 {kind} 괄호다. "
            f"높이가 {change} {step['depth']}이다.",
            path(s, read, "focus"),
            step=step,
        )
    depth = end["depth"]
    if depth < 0:
        caption = "높이가 음수다. 뒤에 무엇이 오든 거짓이다."
    elif depth > 0:
        caption = f"다 읽었는데 여는 괄호 {depth}개가 남았다. 거짓이다."
    else:
        caption = "음수가 된 적 없이 0에서 끝났다. 참이다."
    tone = "bad" if depth else "done"
    yield Frame(caption, path(s, len(moves), tone), step=end)
