from collections.abc import Iterator
from itertools import product

from haeseol import Frame, draw, trace

EXAMPLE = "4\n1 1 0 0\n1 1 0 0\n1 1 0 1\n1 1 1 1"


def cutting(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 8, "N이 8 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, before="split", after="keep")
    draw.require(len(steps) <= 60, "호출이 60번 이하일 때만 그릴 수 있습니다.")
    unit, gap = (52, 12) if n <= 4 else (32, 8)
    blocks = [(step["top"], step["left"], step["size"]) for step in steps]
    pieces = {blocks[0]}
    for step, block in zip(steps, blocks, strict=True):
        paper, (zeros, ones) = step["paper"], step["counts"]
        top, left, size = block
        caption = f"cut{block}: "
        if step.name == "split":
            caption += "0과 1이 섞여 있어 넷으로 자른다."
            pieces.remove(block)
            pieces |= {
                (r, c, side)
                for r, c, side in blocks
                if (r - r % size, c - c % size, 2 * side) == block
            }
        else:
            why = "한 칸뿐이므로" if size == 1 else "모두 같은 색이므로"
            caption += f"{why} {paper[top][left]}번 색 조각 하나로 센다."
        picture = draw.Canvas(20 + unit * n, 20 + unit * n, caption)
        for i in range(len(paper)):
            picture.text(18 + unit * (i + 0.5), 7, i, "muted", size=11)
            picture.text(6, 18 + unit * (i + 0.5), i, "muted", size=11)
        # 잘린 조각 사이는 띄워 그린다.
        for r, c, side in sorted(pieces):
            cell = unit - gap / side
            for i, j in product(range(side), repeat=2):
                x = 18 + gap / 2 + unit * c + cell * j
                y = 18 + gap / 2 + unit * r + cell * i
                color = paper[r + i][c + j]
                tone = "mark" if color else "plain"
                picture.rect(x, y, cell, cell, tone, label=color)
        x, y, span = 19 + unit * left, 19 + unit * top, unit * size - 2
        picture.rect(x, y, span, span, "focus", fill=False)
        total = draw.label(f"센 조각: 0번 색 {zeros}개, 1번 색 {ones}개")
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
