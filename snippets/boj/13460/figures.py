from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from haeseol import Frame, draw, trace

State = tuple[tuple[int, int], tuple[int, int]]
Found = dict[State, tuple[int, State, str]]  # 횟수, 앞 상태, 방향
EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
NAMES = ["위", "아래", "왼쪽", "오른쪽"]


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
    marbles = ("R", "bad", -apart), ("B", "mark", apart)
    for (r, c), (letter, tone, shift) in zip(state, marbles):
        x, y = cell * (c - 0.5 + shift), cell * (r - 0.5)
        radius = max(7.5, cell * 0.3)
        canvas.circle(x, y, radius, tone, label=letter, size=size)
    return canvas


def expansions(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(max(n, m) <= 7, "N과 M이 7 이하일 때만 그릴 수 있습니다.")
    judged = trace("solution.py", text, after="judge")
    board, hole = judged[0]["board"], judged[0]["hole"]
    checks = trace(
        "solution.py", text, after="enqueue", returns="fewest_tilts"
    )
    queued = {step["state"]: step for step in checks[:-1]}
    cell = min(24, 80 // (m - 2))
    for state, group in groupby(judged, key=lambda step: step["state"]):
        results, fresh, steps = [], 0, list(group)
        for step in steps:
            red, blue = after = step["red"], step["blue"]
            if blue == hole:
                verdict, tone = "실패", "bad"
            elif red == hole:
                verdict, tone = "성공", "done"
            elif after in step["seen"]:
                verdict, tone = "이미 봄", "muted"
            else:
                verdict, tone = "새 상태", "focus"
                fresh += 1
            way = draw.label(NAMES[step["d"]], size=12)
            picture = pictured(board, after, cell)
            note = draw.label(verdict, tone, size=12)
            results.append(draw.stack(way, picture, note, gap=4))
        count = step["count"]
        caption = (
            f"{count}번 기울인 상태를 꺼낸다. "
            if count
            else "처음 상태를 꺼낸다. "
        )
        if verdict == "성공":
            caption += f"빨강만 빠지는 방향이 있으므로 답은 {count + 1}이다."
        else:
            caption += (
                f"새 상태 {fresh}개를 큐에 넣는다."
                if fresh
                else "새 상태가 없다."
            )
            if step is judged[-1]:
                caption += " 10번 안에 성공하는 길이 없으므로 답은 -1이다."
        now = pictured(board, state, 24)
        cause = queued.get(state, step) if verdict != "성공" else step
        yield Frame(caption, now, draw.beside(*results, gap=6), step=cause)


def state_graph() -> Frame:
    """상태를 기울인 횟수별로 놓고, 처음 찾은 간선을 잇는다."""
    tilts = trace("solution.py", EXAMPLE, returns="tilt")
    board, start, hole = (tilts[0][x] for x in ("board", "start", "hole"))
    found: Found = {start: (0, start, "")}
    for step in tilts:
        if step.value[1] != hole:
            edge = step["count"] + 1, step["state"], NAMES[step["d"]]
            found.setdefault(step.value, edge)
    canvas = draw.Canvas(336, 372)
    places: dict[State, tuple[float, float]] = {}
    for count, group in groupby(found, key=lambda state: found[state][0]):
        canvas.text(14, 28 + 79 * count, f"{count}번", "muted")
        layer = list(group)
        for index, state in enumerate(layer):
            x = 36 + 300 * (index + 0.5) / len(layer)
            places[state] = x, 4 + 79 * count
    for state, (count, parent, way) in found.items():
        x, y = places[state]
        if count:
            above = places[parent][0]
            canvas.line([(above, y - 28), (x, y - 4)], arrow=True)
            shift, anchor = (7, "start") if x > above else (-7, "end")
            canvas.text(x + shift, y - 16, way, size=11, anchor=anchor)
        canvas.place(pictured(board, state, 16), x - 32, y)
    canvas.rect(x - 35, y - 3, 70, 54, "done", fill=False)
    return Frame(f"굵은 테두리가 {count}번 만에 성공한 상태다.", canvas)


def push_back() -> Iterator[Frame]:
    text = "3 9\n#########\n#R.B..#O#\n#########"
    steps = trace("solution.py", text, returns=["slide", "tilt"])
    red, blue, both = [s for s in steps if NAMES[s["d"]] == "오른쪽"][:3]
    board = both["board"]
    [*_, pushed] = trace("solution.py", text, after="push_back")
    scenes = [
        ("이 판을 오른쪽으로 기울인다.", both["state"], None),
        (
            f"서로 없는 셈 치고 굴리면 빨강은 {both['red_moved']}칸, "
            f"파랑은 {both['blue_moved']}칸을 가서 같은 칸에 선다.",
            (red.value[0], blue.value[0]),
            blue,
        ),
        ("더 많이 구른 빨강이 뒤에 있었다. 한 칸 물린다.", both.value, pushed),
    ]
    for caption, state, step in scenes:
        yield Frame(caption, pictured(board, state, 42), step=step)
