from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

Cell = tuple[int, int]

EXAMPLE = "[[4], [2, 6], [9, 1, 3], [5, 8, 2, 4]]"


def pyramid(
    title: str, rows: list[list[int]], tones: dict[Cell, str], last: Cell
) -> draw.Canvas:
    """last까지의 칸에만 수를 적는다."""
    n, side = len(rows), 40
    picture = draw.Canvas(side * n + 4, 26 * n + 22, f"{title}, {n}줄.")
    picture.text(side * n / 2 + 2, 8, title, size=12)
    for r, row in enumerate(rows):
        for c, value in enumerate(row):
            x, y = 3 + side * (c + (n - 1 - r) / 2), 21 + 26 * r
            known = (r, c) <= last
            tone = tones.get((r, c), "plain" if known else "muted")
            label = value if known else None
            picture.rect(x, y, side - 2, 23, tone, label=label, size=12)
    return picture


def filling(text: str = EXAMPLE) -> Iterator[Frame]:
    (triangle,) = gen.values(text)
    n = len(triangle)
    draw.require(n <= 4, "삼각형이 4줄 이하일 때만 그릴 수 있습니다.")
    key = draw.legend({"focus": "지금 보는 칸", "mark": "고른 윗칸"})
    for step in trace("solution.py", text, after=["top", "cell", "answer"]):
        dp = step["dp"]
        chosen: dict[Cell, str] = {}
        if step.name == "top":
            here = last = 0, 0
            caption = "꼭대기까지의 합은 그 칸의 수 그대로다."
        elif step.name == "answer":
            best = max(dp[-1])
            here, last = (n - 1, dp[-1].index(best)), (n, n)
            caption = f"마지막 줄의 최댓값을 고른다. 답은 {best}이다."
        else:
            r, c, above = step["r"], step["c"], step["above"]
            here = last = r, c
            from_left = c > 0 and dp[r - 1][c - 1] == above
            chosen[r - 1, c - from_left] = "mark"
            if 0 < c < r:
                caption = f"두 윗칸 {dp[r - 1][c - 1]}, {dp[r - 1][c]}의 "
                caption += "최댓값에 더한다. "
            else:
                caption = f"{'오른쪽' if c else '왼쪽'} 끝은 윗칸이 하나다. "
            caption += f"{above} + {triangle[r][c]} = {dp[r][c]}."
        focus = {here: "focus"}
        pictures = draw.beside(
            pyramid("triangle", triangle, focus, (n, n)),
            pyramid("dp", dp, chosen | focus, last),
            gap=4,
        )
        yield Frame(caption, pictures, key, step=step)
