from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from haeseol import Frame, draw, trace

State = tuple[tuple[int, int], tuple[int, int]]
Found = dict[State, tuple[int, State, str]]  # 횟수, 앞 상태, 방향
EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
NAMES = {(-1, 0): "위", (1, 0): "아래", (0, -1): "왼쪽", (0, 1): "오른쪽"}


def pictured(board: list[str], state: State, cell: int) -> draw.Canvas:
    """가장자리의 벽을 뺀 판."""
    inner = [row[1:-1] for row in board[1:-1]]
    alt = f"빨강 {state[0]}, 파랑 {state[1]}."
    canvas = draw.Canvas(cell * len(inner[0]), cell * len(inner), alt)
    size = max(10, cell // 3)
    for r, row in enumerate(inner):
        for c, letter in enumerate(row):
            tone = "solid" if letter == "#" else "plain"
            box = cell * c, cell * r, cell, cell
            canvas.rect(*box, tone, label="O" * (letter == "O"), size=size)
    apart = 0.22 * (state[0] == state[1])
    marbles = ("R", "focus", -apart), ("B", "mark", apart)
    for (r, c), (letter, tone, shift) in zip(state, marbles):
        x, y = cell * (c - 0.5 + shift), cell * (r - 0.5)
        radius = max(7.5, cell * 0.3)
        canvas.circle(x, y, radius, tone, label=letter, size=size)
    return canvas


def layered(
    board: list[str], found: Found, shown: int, now: State
) -> draw.Canvas:
    """먼저 찾은 shown개의 상태를 횟수별로 놓고, 처음 찾은 간선을 잇는다."""
    canvas = draw.Canvas(336, 372)
    places: dict[State, tuple[float, float]] = {}
    for count, group in groupby(found, key=lambda state: found[state][0]):
        canvas.text(14, 28 + 79 * count, f"{count}번", "muted")
        layer = list(group)
        for index, state in enumerate(layer):
            places[state] = (
                36 + 300 * (index + 0.5) / len(layer),
                4 + 79 * count,
            )
    for state in list(found)[:shown]:
        (count, parent, way), (x, y) = found[state], places[state]
        if count:
            above = places[parent][0]
            canvas.line([(above, y - 28), (x, y - 4)], arrow=True)
            shift, anchor = (7, "start") if x > above else (-7, "end")
            canvas.text(x + shift, y - 16, way, size=11, anchor=anchor)
        canvas.place(pictured(board, state, 16), x - 32, y)
    x, y = places[now]
    canvas.rect(x - 35, y - 3, 70, 54, "done", fill=False)
    return canvas


def state_graph() -> Iterator[Frame]:
    tilts = trace("solution.py", EXAMPLE, returns="tilt")
    board, start, hole = (tilts[0][x] for x in ("board", "start", "hole"))
    found = {start: (0, start, "")}
    scenes = []
    for state, group in groupby(tilts, key=lambda step: step["state"]):
        outcomes: dict[str, list[str]] = {}
        for step in group:
            red, blue = step.value
            count, way = step["count"] + 1, NAMES[step["step"]]
            if blue == hole:
                outcome = "파랑이 빠져 실패다"
            elif step.value in step["seen"]:
                outcome = "이미 본 상태다"
            else:
                found[step.value] = count, state, way
                won = f"빨강만 빠지므로 답은 {count}번이다"
                outcome = won if red == hole else "새 상태다"
            outcomes.setdefault(outcome, []).append(way)
        caption = " ".join(
            f"{', '.join(ways)}: {outcome}."
            for outcome, ways in outcomes.items()
        )
        scenes.append((caption, len(found), state))
    expansions = trace("solution.py", EXAMPLE, before="expand")
    for (caption, shown, state), step in zip(scenes, expansions):
        yield Frame(caption, layered(board, found, shown, state), step=step)


def push_back() -> Iterator[Frame]:
    text = "3 9\n#########\n#R.B..#O#\n#########"
    steps = trace("solution.py", text, returns=["slide", "tilt"])
    red, blue, both = [s for s in steps if s["step"] == (0, 1)][:3]
    board = both["board"]
    scenes = [
        ("이 판을 오른쪽으로 기울인다.", both["state"], None),
        (
            f"서로 없는 셈 치고 굴리면 빨강은 {both['r_moved']}칸, "
            f"파랑은 {both['b_moved']}칸을 가서 같은 칸에 선다.",
            (red.value[0], blue.value[0]),
            blue,
        ),
        ("더 많이 구른 빨강이 뒤에 있었다. 한 칸 물린다.", both.value, both),
    ]
    for caption, state, step in scenes:
        yield Frame(caption, pictured(board, state, 42), step=step)
