from collections.abc import Iterator

from haeseol import Frame, draw, trace

Cell = tuple[int, int]

EXAMPLE = "5 6\n111011\n101110\n111000\n100111\n111101"
SMALL = "3 3\n111\n110\n011"


def board(
    maze: list[str], dist: list[list[int]], tones: dict[Cell, str]
) -> draw.Canvas:
    rows, cols = range(len(maze)), range(len(maze[0]))
    base = {
        (r, c): "done" if dist[r][c] else "solid"
        for r in rows
        for c in cols
        if dist[r][c] or maze[r][c] == "0"
    }
    return draw.grid(
        [[value or None for value in row] for row in dist],
        base | tones,
        row_labels=rows,
        col_labels=cols,
        cell=36,
    )


def waves(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(max(n, m) <= 8, "N과 M이 8 이하일 때만 그릴 수 있습니다.")
    key = draw.legend(
        {"focus": "새로 적은 칸", "done": "적어 둔 칸", "solid": "벽"}
    )
    # 거리마다 그 값을 마지막으로 적은 순간만 남긴다.
    levels = {
        max(map(max, step["dist"])): step
        for step in trace("solution.py", text, after=["begin", "write"])
    }
    for level, step in levels.items():
        dist = step["dist"]
        new = [
            (r, c) for r in range(n) for c in range(m) if dist[r][c] == level
        ]
        caption = (
            f"거리가 {level - 1}인 칸의 이웃 가운데 처음 닿는 {len(new)}칸은 "
            f"거리가 {level}이다."
        )
        if level == 1:
            caption = "출발 칸도 세므로 1을 적고 시작한다."
        elif dist[-1][-1]:
            caption = f"도착 칸에 처음 닿았으므로 답은 {level}이다."
        picture = board(step["maze"], dist, dict.fromkeys(new, "focus"))
        yield Frame(caption, picture, key, step=step)
        if dist[-1][-1]:
            return


def queue_steps() -> Iterator[Frame]:
    key = draw.legend(
        {"focus": "꺼낸 칸", "mark": "큐에 든 칸", "done": "끝난 칸"}
    )
    steps = trace("solution.py", SMALL, before="visit", after="visit")
    # 칸마다 마지막으로 한 일을 강조한다.
    last = {
        (step["r"], step["c"]): step
        for step in trace("solution.py", SMALL, after=["take", "write"])
    }
    for before, step in zip(steps[::2], steps[1::2]):
        r, c, dist, queue = (step[x] for x in ("r", "c", "dist", "queue"))
        added = [cell for cell in queue if cell not in before["queue"]]
        waiting = [
            (y, x) for y, x in before["queue"] if abs(y - r) + abs(x - c) == 1
        ]
        caption = f"{r, c} 칸을 꺼낸다. "
        for cell in waiting:
            caption += f"{cell} 칸은 이미 거리가 적혀 있어 다시 넣지 않는다. "
        if added:
            caption += (
                f"{', '.join(map(str, added))} 칸에 거리를 적고 큐에 넣는다."
            )
        else:
            caption += (
                "새로 넣을 이웃이 없다."
                if queue
                else "큐가 비어 탐색이 끝난다."
            )
        tones = dict.fromkeys(queue, "mark") | {(r, c): "focus"}
        line = draw.array(
            queue,
            dict.fromkeys(range(len(queue)), "mark"),
            title="큐 (왼쪽이 앞)",
            labels=(),
            slots=3,
            cell=56,
        )
        picture = board(step["maze"], dist, tones)
        yield Frame(caption, picture, line, key, step=last[r, c])
