from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()
ARROWS, NAMES = "↑→↓←", "북동남서"


def look_order() -> Iterator[Frame]:
    # 사방이 벽인 방에서는 네 방향을 빠짐없이 본다.
    for facing in range(4):
        cell = f"3 3\n1 1 {facing}\n1 1 1\n1 0 1\n1 1 1"
        looks = trace("solution.py", cell, after="turn")
        rows = [[""] * 3 for _ in range(3)]
        rows[1][1] = ARROWS[facing]
        for order, step in zip(("첫째", "둘째", "셋째", "넷째"), looks):
            rows[1 + step["DR"][step["d"]]][1 + step["DC"][step["d"]]] = order
        left = looks[0]["d"]
        first = 1 + looks[0]["DR"][left], 1 + looks[0]["DC"][left]
        names = ", ".join(NAMES[step["d"]] for step in looks)
        yield Frame(
            f"{NAMES[facing]}쪽을 보고 있으면 {names} 순서로 살핀다.",
            draw.grid(rows, {(1, 1): "focus", first: "mark"}, cell=52),
            draw.legend({"focus": "로봇", "mark": "로봇의 왼쪽"}),
        )


def route(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(max(n, m) <= 8, "N과 M이 8 이하일 때만 그릴 수 있습니다.")
    sweeps = trace("solution.py", text, after="sweep")
    moves = trace("solution.py", text, after=["forward", "backward"])
    # 움직인 뒤 청소까지 마친 방을 그린다. 마지막 후진은 벽에 막힌다.
    states, causes = [*sweeps, moves[-1]], [sweeps[0], *moves]
    for last, step, cause in zip([None, *states], states, causes):
        room, r, c, d = (step[name] for name in ("room", "r", "c", "d"))
        shade = {step["WALL"]: "solid", step["CLEAN"]: "done"}
        tones = {
            (i, j): shade.get(value, "plain")
            for i, row in enumerate(room)
            for j, value in enumerate(row)
        }
        rows = [[""] * len(row) for row in room]
        if last is None:
            caption = f"{NAMES[d]}쪽을 보고 시작해 제자리부터 청소한다."
        elif step is moves[-1]:
            tones[r, c], rows[r][c] = "bad", "벽"
            r, c = last["r"], last["c"]
            caption = "주변에 더러운 칸이 없고 뒤는 벽이다. 여기서 멈춘다."
        elif cause.name == "backward":
            caption = "주변에 더러운 칸이 없어 방향은 그대로 두고 후진했다."
        else:
            caption = (
                f"{NAMES[last['d']]}쪽을 보다가 왼쪽으로 돌며 처음 만난 "
                f"더러운 칸은 {NAMES[d]}쪽이다. 전진해서 청소했다."
            )
        rows[r][c] = ARROWS[d]
        picture = draw.grid(
            rows,
            tones | {(r, c): "focus"},
            row_labels=range(len(room)),
            col_labels=range(len(room[0])),
            cell=min(36, 216 // n),
        )
        key = {"focus": "로봇", "done": "청소함", "plain": "더러움"}
        yield Frame(
            caption,
            picture,
            draw.legend(key | {"solid": "벽"}),
            draw.label(f"청소한 칸: {step['count']}"),
            step=cause,
        )
