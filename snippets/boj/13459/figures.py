from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, draw, trace

Cell = tuple[int, int]
EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
RIGHT, DOWN, LEFT = (0, 1), (1, 0), (0, -1)
NAMES = {RIGHT: "오른쪽", DOWN: "아래", LEFT: "왼쪽"}
COLOURS = {"R": "빨강", "B": "파랑"}


def pictured(board: list[str], at: dict[str, Cell | None]) -> draw.Canvas:
    canvas = draw.Canvas(34 * len(board[0]), 34 * len(board), f"구슬: {at}.")
    for r, row in enumerate(board):
        for c, letter in enumerate(row):
            tone = "solid" if letter == "#" else "plain"
            label = "구멍" if letter == "O" else ""
            canvas.rect(34 * c, 34 * r, 34, 34, tone, label=label, size=11)
    for letter, tone in (("R", "focus"), ("B", "mark")):
        if cell := at[letter]:
            canvas.circle(*centre(cell), 13, tone, label=letter)
    return canvas


def centre(cell: Cell) -> tuple[float, float]:
    return 34 * cell[1] + 17, 34 * cell[0] + 17


def front_first() -> Iterator[Frame]:
    slides = trace("solution.py", EXAMPLE, returns="slide")
    board = slides[0]["board"]
    at = {"R": slides[0]["red"], "B": slides[0]["blue"]}
    yield Frame("R이 빨간 구슬, B가 파란 구슬이다.", pictured(board, at))
    for way in (RIGHT, DOWN, LEFT):
        # 탐색이 해 본 기울이기 가운데 탈출 경로에 있는 것만 고른다.
        pair = [
            step
            for step in slides
            if (step["red"], step["blue"], step["step"]) == (*at.values(), way)
        ]
        for order, step in zip(("먼저", "이어서"), pair):
            start, end = step["marble"], step.value
            letter = "R" if start == step["red"] else "B"
            if end is None:
                result = "구멍에 빠져 판에서 사라진다"
            elif end == start:
                result = "구를 차례지만 막혀서 그대로 있다"
            elif (step["nr"], step["nc"]) == step["other"]:
                result = "앞선 구슬에 막혀 그 뒤에 선다"
            else:
                result = "벽 앞까지 굴러간다"
            at[letter] = end
            picture = pictured(board, at)
            if end != start:
                (x, y), (dr, dc) = centre((step["r"], step["c"])), way
                tip = x - 14 * dc, y - 14 * dr
                picture.line([centre(start), tip], arrow=True)
            caption = f"{NAMES[way]}: {order} {COLOURS[letter]}이 {result}."
            if step is pair[-1] and at["R"] is None and at["B"]:
                caption += " 파랑이 남았으니 성공이다."
            yield Frame(caption, picture, step=step)


def endings() -> Iterator[Frame]:
    verdicts = {
        (False, False): "둘 다 남았다. 이 배치에서 계속 기울일 수 있다.",
        (True, False): "빨강만 빠졌다. 성공이다.",
        (False, True): "파랑만 빠졌다. 실패다.",
        (True, True): "빨강이 먼저 빠져도 파랑이 뒤따라 빠진다. 실패다.",
    }
    for row in ("R.O.B.", "B.R.O.", "R#B.O.", "R.B.#O"):
        text = f"3 8\n########\n#{row}#\n########"
        tilts = trace("solution.py", text, returns="tilt")
        step = next(step for step in tilts if step["step"] == RIGHT)
        line = step["board"][1:2]
        before, after = (
            pictured(line, {x: at and (0, at[1]) for x, at in zip("RB", pair)})
            for pair in ((step["red"], step["blue"]), step.value)
        )
        red, blue = step.value
        yield Frame(
            verdicts[red is None, blue is None],
            before,
            draw.label("오른쪽으로 기울이면"),
            after,
            step=step,
        )
