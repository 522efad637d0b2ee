from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, draw, gen, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
KEY = {"focus": "지금의 빈자리", "mark": "남은 조각", "done": "맞춘 것"}


def small(shape: list[list[int]], title: str) -> draw.Canvas:
    tones = {
        (r, c): "focus"
        for r, row in enumerate(shape)
        for c, value in enumerate(row)
        if value
    }
    return draw.grid(shape, tones, title=title, cell=22)


def fitting(text: str = EXAMPLE) -> Iterator[Frame]:
    board, _ = gen.values(text)
    n = len(board)
    draw.require(n <= 6, "한 변이 6 이하일 때만 그릴 수 있습니다.")
    pieces, holes, found = [], [], []
    for step in trace("solution.py", text, returns=["cut", "find_shapes"]):
        if step.name == "cut":
            found.append((step["cells"], step.value))
        elif step["value"] == 1:
            pieces, found = found, []
        else:
            holes = found
    left = {(r, c): "solid" for r in range(n) for c in range(n) if board[r][c]}
    right = {cell: "mark" for cells, _ in pieces for cell in cells}
    blank = [[""] * n] * n
    attempts = iter(trace("solution.py", text, after="attempt"))
    filled = 0
    for cells, _ in holes:
        for turn in range(4):
            step = next(attempts)
            hole, fits = step["hole"], step["filled"] > filled
            filled = step["filled"]
            caption = f"{90 * turn}도 돌린" if turn else "이 빈자리와 같은"
            if fits:
                piece = next(p for p in pieces if p[1] == hole)
                pieces.remove(piece)
                left |= dict.fromkeys(cells, "done")
                right |= dict.fromkeys(piece[0], "done")
                caption += (
                    f" 모양의 조각이 있다. 지금까지 {filled}칸을 채웠다."
                )
            else:
                caption += " 모양의 조각이 없다."
                if turn == 3:
                    caption += " 이 빈자리는 채우지 못한다."
            now = {} if fits else dict.fromkeys(cells, "focus")
            yield Frame(
                caption,
                draw.beside(
                    draw.grid(blank, left | now, title="game_board", cell=24),
                    draw.grid(blank, right, title="table", cell=24),
                ),
                draw.legend(KEY),
                small(hole, "hole"),
                step=step,
            )
            if fits:
                break
