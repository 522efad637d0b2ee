from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, Step, draw, trace

Cell = tuple[int, int]
EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
RIGHT, GONE = (0, 1), (-1, -1)
NAMES = {(-1, 0): "위", (1, 0): "아래", (0, -1): "왼쪽", RIGHT: "오른쪽"}
WAYS = list(NAMES)  # 풀이의 방향 번호 순서
COLOURS = {"R": "빨강", "B": "파랑"}


def pictured(board: list[str], at: dict[str, Cell]) -> draw.Canvas:
    canvas = draw.Canvas(34 * len(board[0]), 34 * len(board), f"구슬: {at}.")
    for r, row in enumerate(board):
        for c, letter in enumerate(row):
            tone = "solid" if letter == "#" else "plain"
            label = "구멍" if letter == "O" else ""
            canvas.rect(34 * c, 34 * r, 34, 34, tone, label=label, size=11)
    for letter, tone in (("R", "bad"), ("B", "mark")):
        if (cell := at[letter]) != GONE:
            canvas.circle(*centre(cell), 13, tone, label=letter)
    return canvas


def centre(cell: Cell) -> tuple[float, float]:
    return 34 * cell[1] + 17, 34 * cell[0] + 17


def escape(tilts: list[Step]) -> list[Step]:
    """탐색이 해 본 기울이기 가운데, 성공까지 이어지는 것만 고른다."""
    start = tilts[0]["red"], tilts[0]["blue"]
    routes: dict[tuple[Cell, Cell], list[Step]] = {start: []}
    for step in tilts:
        before = routes[step["red"], step["blue"]]
        routes.setdefault(step.value, [*before, step])
    red, blue = tilts[-1].value
    return routes[red, blue] if red == GONE != blue else []


def front_first(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(max(n, m) <= 8, "N과 M이 8 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, returns=["slide", "tilt"])
    tilts = steps[2::3]
    board, route = tilts[0]["board"], escape(tilts)
    at = {"R": tilts[0]["red"], "B": tilts[0]["blue"]}
    plan = (
        f"{len(route)}번 기울여 탈출하는 길을 따라간다."
        if route
        else "10번 안에 탈출할 수 없는 판이다. 첫 기울이기 네 가지만 본다."
    )
    yield Frame(f"R이 빨강, B가 파랑이다. {plan}", pictured(board, at))
    for tilt in route or tilts[:4]:
        at, way = {"R": tilt["red"], "B": tilt["blue"]}, WAYS[tilt["d"]]
        index = next(i for i, step in enumerate(steps) if step is tilt)
        for order, step in zip(("먼저", "이어서"), steps[index - 2 : index]):
            start, end = step["marble"], step.value
            letter = "R" if start == tilt["red"] else "B"
            if end == GONE:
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
            if order == "이어서" and at["B"] == GONE:
                caption += " 파랑이 빠졌으니 실패다."
            elif order == "이어서" and at["R"] == GONE:
                caption += " 빨강만 빠졌으니 성공이다."
            yield Frame(caption, picture, step=step)


def lifted(cell: Cell) -> Cell:
    """위쪽 벽을 떼어 낸 판에서의 좌표."""
    return cell if cell == GONE else (cell[0] - 1, cell[1])


def endings() -> Iterator[Frame]:
    verdicts = {
        (False, False): "둘 다 남았다. 이 상태에서 계속 기울일 수 있다.",
        (True, False): "빨강만 빠졌다. 성공이다.",
        (False, True): "파랑만 빠졌다. 실패다.",
        (True, True): "빨강이 먼저 빠져도 파랑이 뒤따라 빠진다. 실패다.",
    }
    for row in ("R.O.B.", "B.R.O.", "R#B.O.", "R.B.#O"):
        text = f"3 8\n########\n#{row}#\n########"
        tilts = trace("solution.py", text, returns="tilt")
        step = next(step for step in tilts if WAYS[step["d"]] == RIGHT)
        line = step["board"][1:2]
        before, after = (
            pictured(line, dict(zip("RB", map(lifted, pair))))
            for pair in ((step["red"], step["blue"]), step.value)
        )
        red, blue = step.value
        yield Frame(
            verdicts[red == GONE, blue == GONE],
            before,
            draw.label("오른쪽으로 기울이면"),
            after,
        )
