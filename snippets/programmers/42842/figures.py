from collections.abc import Iterator
from itertools import product

from haeseol import Frame, draw, gen, trace

EXAMPLE = "22\n14"


def carpet(total: int, height: int, unit: float) -> draw.Canvas:
    """왼쪽 열부터 채운다. 열을 다 채우지 못한 칸은 따로 표시한다."""
    width, rest = divmod(total, height)
    picture = draw.Canvas(
        (width + (rest > 0)) * unit + 4,
        height * unit + 4,
        f"세로 {height}칸, 가로 {width}칸과 남는 칸 {rest}개.",
    )
    for r, c in product(range(height), range(width)):
        inside = 0 < r < height - 1 and 0 < c < width - 1
        tone = "plain" if rest else "mark" if inside else "solid"
        picture.rect(2 + c * unit, 2 + r * unit, unit - 1, unit - 1, tone)
    for r in range(rest):
        picture.rect(2 + width * unit, 2 + r * unit, unit - 1, unit - 1, "bad")
    return picture


def candidates(text: str = EXAMPLE) -> Iterator[Frame]:
    brown, yellow = gen.values(text)
    total = brown + yellow
    draw.require(total <= 72, "전체가 72칸 이하일 때만 그릴 수 있습니다.")
    unit = min(24, 320 / (total // 3 + 1))
    key = draw.legend({"solid": "테두리", "mark": "안쪽", "bad": "남는 칸"})
    for step in trace("solution.py", text, after="check"):
        height, answer = step["height"], step["answer"]
        caption = f"세로가 {height}이면 "
        if total % height:
            caption += f"{total % height}칸이 남아 직사각형이 되지 않는다."
        else:
            width = step["width"]
            inner = (width - 2) * (height - 2)
            caption += (
                f"가로는 {width}, 안쪽은 {width - 2} × {height - 2} = "
                f"{inner}칸이다. "
            )
            if answer == [width, height]:
                caption += "노란 칸의 수와 같으므로 이것이 답이다."
            else:
                caption += f"노란 칸은 {yellow}개여야 하므로 버린다."
        yield Frame(
            caption,
            carpet(total, height, unit),
            draw.label(f"answer = {answer}"),
            key,
            step=step,
        )
