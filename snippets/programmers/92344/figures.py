from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    [[3] * 4] * 3, [[1, 0, 0, 1, 2, 3], [2, 1, 1, 2, 3, 2], [1, 2, 3, 2, 3, 5]]
)


def corners() -> Frame:
    text = gen.arguments([[1] * 4] * 3, [[2, 0, 1, 2, 3, 5]])
    steps = trace("solution.py", text, after=["mark", "down", "across"])
    tables = []
    for title, step in zip(["네 칸", "세로 누적", "가로 누적"], steps):
        diff = step["diff"]
        tones = {
            (r, c): "focus" if value > 0 else "mark"
            for r, row in enumerate(diff)
            for c, value in enumerate(row)
            if value
        }
        rows = [[value or "" for value in row] for row in diff]
        tables.append(draw.grid(rows, tones, title=title, cell=21))
    return Frame("0~2행, 1~3열에 5를 더한다.", draw.beside(*tables, gap=8))


def totals(text: str = EXAMPLE) -> Iterator[Frame]:
    board, skill = gen.values(text)
    n, m = len(board), len(board[0])
    draw.require(
        n <= 6 and m <= 5 and len(skill) <= 12,
        "6행 5열, 스킬 12개까지만 그릴 수 있습니다.",
    )
    sections = ["mark", "down", "across", "count"]
    for step in trace("solution.py", text, after=sections):
        rows, title = step["diff"], "diff"
        tones = {(n, c): "muted" for c in range(m + 1)}
        tones |= {(r, m): "muted" for r in range(n)}
        if step.name == "mark":
            r1, c1, r2, c2 = (step[v] for v in ("r1", "c1", "r2", "c2"))
            caption = (
                f"{r1}~{r2}행, {c1}~{c2}열을 {step['value']:+}만큼 바꾼다. "
                "색칠한 네 칸에만 기록한다."
            )
            tones |= {
                (r, c): "focus" for r in (r1, r2 + 1) for c in (c1, c2 + 1)
            }
        elif step.name == "down":
            caption = "열마다 위에서 아래로 누적한다."
        elif step.name == "across":
            caption = "행마다 왼쪽부터 누적한다. 이제 각 칸이 변화량이다."
        else:
            rows = [
                [board[r][c] + rows[r][c] for c in range(m)] for r in range(n)
            ]
            title = "board + diff"
            caption = f"내구도가 1 이상인 건물은 {step['count']}개다."
            tones = {
                (r, c): "focus" if rows[r][c] > 0 else "bad"
                for r in range(n)
                for c in range(m)
            }
        yield Frame(
            caption,
            draw.grid(
                rows,
                tones,
                title=title,
                row_labels=range(len(rows)),
                col_labels=range(len(rows[0])),
            ),
            step=step,
        )
