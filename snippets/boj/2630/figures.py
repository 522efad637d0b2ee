from collections.abc import Iterator
from itertools import product

from haeseol import Frame, draw, trace

EXAMPLE = "4\n1 1 0 0\n1 1 0 0\n1 1 0 1\n1 1 1 1"
NAMES = ["흰색", "파란색"]


def cutting() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, before="split", after="keep")
    blocks = [(step["top"], step["left"], step["size"]) for step in steps]
    pieces = {blocks[0]}
    for step, block in zip(steps, blocks, strict=True):
        paper, (white, blue) = step["paper"], step["counts"]
        top, left, size = block
        caption = f"cut{block}: "
        if step.name == "split":
            caption += "두 색이 섞여 있어 넷으로 자른다."
            pieces.remove(block)
            pieces |= {
                (r, c, side)
                for r, c, side in blocks
                if (r - r % size, c - c % size, 2 * side) == block
            }
        else:
            why = "한 칸뿐이므로" if size == 1 else "모두 같은 색이므로"
            caption += f"{why} {NAMES[paper[top][left]]} 조각 하나로 센다."
        picture = draw.Canvas(228, 228, caption)
        for i in range(len(paper)):
            picture.text(44 + 52 * i, 7, i, "muted", size=11)
            picture.text(6, 44 + 52 * i, i, "muted", size=11)
        # 잘린 조각 사이는 띄워 그린다.
        for r, c, side in sorted(pieces):
            cell = 52 - 12 / side
            for i, j in product(range(side), repeat=2):
                x, y = 24 + 52 * c + cell * j, 24 + 52 * r + cell * i
                color = paper[r + i][c + j]
                tone = "mark" if color else "plain"
                picture.rect(x, y, cell, cell, tone, label=color)
        x, y, span = 19 + 52 * left, 19 + 52 * top, 52 * size - 2
        picture.rect(x, y, span, span, "focus", fill=False)
        total = draw.label(f"센 조각: 흰색 {white}개, 파란색 {blue}개")
        yield Frame(caption, picture, total, step=step)


def quarters() -> Iterator[Frame]:
    calls = trace("solution.py", EXAMPLE, calls="cut")
    parts = [step for step in calls if step.depth == 2]
    picture = draw.Canvas(300, 200, "네 조각과 각 조각의 왼쪽 위 좌표.")
    top, left, half = parts[0]["top"], parts[0]["left"], parts[0]["size"]
    for i, name in enumerate(["", " + half"]):
        picture.text(84 + 104 * i, 8, f"left{name}", size=12, anchor="start")
        picture.text(78, 32 + 86 * i, f"top{name}", size=12, anchor="end")
    for part in parts:
        r, c = part["top"], part["left"]
        x, y = 84 + 104 * (c - left), 24 + 86 * (r - top)
        picture.rect(x, y, 104, 86, label=f"cut({r}, {c}, {half})")
        picture.circle(x, y, 4, "solid")
    yield Frame(
        f"cut({top}, {left}, {2 * half})에서 갈라지는 네 호출. "
        "점이 각 조각의 왼쪽 위다.",
        picture,
    )
