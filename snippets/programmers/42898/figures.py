from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(4, 3, [[3, 1], [2, 3]])


def table(text: str = EXAMPLE) -> Iterator[Frame]:
    m, n, puddles = gen.values(text)
    draw.require(m <= 6 and n <= 6, "6행 6열까지만 그릴 수 있습니다.")
    for step in trace("solution.py", text, after="cell"):
        r, c, dp = step["r"], step["c"], step["dp"]
        rows = [
            [
                value if col == 0 or (row, col) <= (r, c) else None
                for col, value in enumerate(values)
            ]
            for row, values in enumerate(dp)
        ]
        tones = {(0, col): "muted" for col in range(m + 1)}
        tones |= {(row, 0): "muted" for row in range(n + 1)}
        sources = []
        if (r, c) == (1, 1):
            caption = "집에 있는 방법은 움직이지 않는 한 가지다."
        elif step["water"][r][c]:
            caption = f"웅덩이 [{c}, {r}]에는 갈 수 없다. 0으로 둔다."
        else:
            sources = [(r - 1, c), (r, c - 1)]
            caption = (
                f"{r}행 {c}열: 위에서 {dp[r - 1][c]}가지, 왼쪽에서 "
                f"{dp[r][c - 1]}가지가 와서 {dp[r][c]}가지다."
            )
        if (r, c) == (n, m):
            caption += " 여기가 학교다."
        tones |= dict.fromkeys(sources, "mark") | {(r, c): "focus"}
        tones |= {(y, x): "solid" for x, y in puddles}
        yield Frame(
            caption,
            draw.grid(
                rows,
                tones,
                title="dp",
                row_labels=range(n + 1),
                col_labels=range(m + 1),
                arrows=[(cell, (r, c)) for cell in sources],
                cell=42,
            ),
            draw.legend({"solid": "웅덩이", "mark": "더하는 칸"}),
            step=step,
        )
