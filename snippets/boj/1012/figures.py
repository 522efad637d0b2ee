from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "1\n5 3 7\n0 0\n1 0\n1 1\n4 0\n2 2\n3 2\n4 2"


def erasing(text: str = EXAMPLE) -> Iterator[Frame]:
    rows = [list(map(int, line.split())) for line in text.splitlines()]
    sides = [side for row in rows if len(row) == 3 for side in row[:2]]
    draw.require(
        rows[0][0] <= 3 and max(sides) <= 8,
        "밭이 3개 이하이고 가로와 세로가 8 이하일 때만 그릴 수 있습니다.",
    )
    key = draw.legend(
        {"mark": "남은 배추", "focus": "방금 지움", "done": "전에 지움"}
    )
    tones: dict[tuple[int, int], str] = {}
    for step in trace("solution.py", text, after=["plant", "worm"]):
        field, width, height = step["field"], step["width"], step["height"]
        xs, ys = range(width), range(height)
        left = {(y, x): "mark" for y in ys for x in xs if field[y][x]}
        if step.name == "plant":
            tones = left
            caption = (
                f"가로 {width}칸, 세로 {height}칸인 새 밭에 "
                f"배추 {len(left)}포기를 표시했다."
            )
        else:
            gone = [c for c in tones if tones[c] == "mark" and c not in left]
            tones = dict.fromkeys(tones, "done") | left
            tones |= dict.fromkeys(gone, "focus")
            caption = (
                f"x = {step['x']}, y = {step['y']}에서 시작해 "
                f"{len(gone)}포기를 지웠다. "
                + ("지렁이는 지금까지" if left else "이 밭의 답은")
                + f" {step['count']}마리다."
            )
        picture = draw.grid(
            field,
            tones,
            row_labels=[f"y={y}" for y in ys],
            col_labels=[f"x={x}" for x in xs],
            cell=34,
        )
        yield Frame(caption, picture, key, step=step)
