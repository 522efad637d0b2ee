from collections.abc import Iterator
from itertools import product

from haeseol import Frame, draw, trace

EXAMPLE = "2 6\n010010\n000110"
State = tuple[int, int, int]


def layer(
    wall: list[list[int]], written: dict[State, int], broken: int, now: int
) -> draw.Canvas:
    rows, cols = range(len(wall)), range(len(wall[0]))
    tones = {(r, c): "solid" for r in rows for c in cols if wall[r][c]}
    for (r, c, floor), dist in written.items():
        if floor == broken:
            fresh = "focus" if dist == now else "done"
            tones[r, c] = "mark" if wall[r][c] else fresh
    return draw.grid(
        [[written.get((r, c, broken)) for c in cols] for r in rows],
        tones,
        title=["0층: 아직 부수지 않았다", "1층: 이미 하나 부수었다"][broken],
        row_labels=rows,
        col_labels=cols,
        cell=38,
    )


def two_layers(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(
        n <= 6 and m <= 8, "N이 6 이하, M이 8 이하일 때만 그릴 수 있습니다."
    )
    key = draw.legend(
        {
            "focus": "새로 닿음",
            "done": "먼저 닿음",
            "solid": "벽",
            "mark": "부순 벽",
        }
    )
    *steps, end = trace(
        "solution.py", text, after=["begin", "write"], returns="fewest_cells"
    )
    wall, table = end["wall"], end["dist"]
    reached = {
        (r, c, broken): table[broken][r][c]
        for broken, r, c in product(range(2), range(n), range(m))
        if table[broken][r][c]
    }
    last = max(reached.values()) if end.value == -1 else end.value
    for dist in range(1, last + 1):
        written = {state: d for state, d in reached.items() if d <= dist}
        states = [state for state, d in written.items() if d == dist]
        walls = [str((r, c)) for r, c, _ in states if wall[r][c]]
        late = [
            (r, c)
            for r, c, broken in states
            if not broken and written.get((r, c, 1), dist) < dist
        ]
        told = []
        if dist == 1:
            told.append("0층의 왼쪽 위에서 출발한다.")
        if late:
            told.append(
                f"{late[0]} 칸은 1층이 먼저 지나갔지만 "
                "0층에서는 처음이므로 방문한다."
            )
        if walls:
            told.append(
                f"0층에서 {', '.join(walls)} 벽을 부수면 1층으로 옮겨 간다."
            )
        if dist == end.value:
            told.append(f"도착 칸에 닿았으므로 답은 {dist}이다.")
        elif dist == last:
            told.append("도착하지 못했는데 더 갈 곳이 없어 답은 -1이다.")
        caption = " ".join(told) or "빈칸으로 갈 때는 층이 바뀌지 않는다."
        floors = (layer(wall, written, broken, dist) for broken in (0, 1))
        step = steps[0] if dist == 1 else steps[-1]
        yield Frame(f"거리 {dist}: {caption}", *floors, key, step=step)
