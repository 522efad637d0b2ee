from collections.abc import Iterator
from itertools import product

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(4, 5, ["CBBDE", "AAADE", "AAAAC", "CBBED"])
KEY = {"focus": "지울 블록", "mark": "바뀐 칸", "muted": "빈칸"}


def rounds(text: str = EXAMPLE) -> Iterator[Frame]:
    m, n, before = gen.values(text)
    draw.require(m <= 8 and n <= 8, "8행 8열까지만 그릴 수 있습니다.")
    cells = list(product(range(m), range(n)))
    for step in trace("solution.py", text, after=["mark", "remove", "fall"]):
        grid = step["grid"]
        tones = {(r, c): "muted" for r, c in cells if grid[r][c] == "."}
        if step.name == "mark":
            marked = [(r, c) for r, c in cells if step["marked"][r][c]]
            tones |= dict.fromkeys(marked, "focus")
            caption = "2×2에 속한 칸을 모두 표시한다. 아직 지우지 않는다."
            if not marked:
                continue
        elif step.name == "fall":
            fallen = [
                (r, c)
                for r, c in cells
                if grid[r][c] not in (".", before[r][c])
            ]
            tones |= dict.fromkeys(fallen, "mark")
            caption = "블록이 아래의 빈칸으로 떨어진다."
            if not fallen:
                caption = "떨어질 블록이 없다."
        elif step["count"]:
            caption = (
                f"표시한 {step['count']}개를 한꺼번에 지운다. "
                f"지금까지 {step['total']}개다."
            )
        else:
            caption = f"지울 2×2가 없다. 답은 {step['total']}개다."
        before = grid
        rows = [[block.strip(".") for block in row] for row in grid]
        yield Frame(
            caption,
            draw.grid(rows, tones, cell=36),
            draw.legend(KEY),
            step=step,
        )
