from collections.abc import Iterator

from haeseol import Frame, draw, trace

NAMES = "북동남서"


def winding() -> Iterator[Frame]:
    steps = trace("template.py", "3 4 0", after="look")
    for step in steps:
        grid, r, c, d = (step[name] for name in ("grid", "r", "c", "d"))
        looked = step["nr"], step["nc"]
        ahead = r + step["DR"][d], c + step["DC"][d]
        inside = 0 <= looked[0] < len(grid) and 0 <= looked[1] < len(grid[0])
        tones = {(r, c): "focus"}
        if step is steps[-1]:
            caption = "마지막 칸까지 채웠다."
        elif looked == ahead:
            caption = f"{NAMES[d]}쪽 칸이 비어 있으니 방향을 그대로 둔다."
        else:
            reason = "이미 채운 칸" if inside else "격자 밖"
            caption = f"앞이 {reason}이라 {NAMES[d]}쪽으로 우회전한다."
            tones |= {looked: "bad"} if inside else {}
        picture = draw.grid(
            [[number or None for number in row] for row in grid],
            tones,
            row_labels=range(len(grid)),
            col_labels=range(len(grid[0])),
            arrows=[] if step is steps[-1] else [((r, c), ahead)],
            cell=48,
        )
        state = draw.label(f"r = {r}, c = {c}, d = {d} ({NAMES[d]})")
        yield Frame(caption, picture, state, step=step)


def two_grids() -> Iterator[Frame]:
    for step in trace("template.py", "2 3 0", after="cell"):
        old, new, r, c = (step[name] for name in ("old", "new", "r", "c"))
        around = [
            (r + dr, c + dc)
            for dr, dc in zip(step["DR"], step["DC"])
            if 0 <= r + dr < len(old) and 0 <= c + dc < len(old[0])
        ]
        if old[r][c]:
            reason = "처음부터 타고 있었다"
        elif new[r][c]:
            reason = "old에서 이웃이 타고 있어 불이 붙는다"
        elif any(new[i][j] for i, j in around):
            reason = "이웃에 방금 불이 붙었지만 old에는 없으니 그대로다"
        else:
            reason = "타는 이웃이 없어 그대로다"
        read = dict.fromkeys(around, "mark")
        yield Frame(
            f"({r}, {c}) 칸: {reason}.",
            draw.beside(
                draw.grid(old, read, title="지금 (old)", cell=42),
                draw.grid(new, {(r, c): "focus"}, title="1초 뒤", cell=42),
                gap=28,
            ),
            draw.legend({"mark": "읽는 칸", "focus": "정하는 칸"}),
            step=step,
        )
