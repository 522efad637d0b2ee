from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = """6 4
1 0 0 -1 0 0
0 -1 0 0 0 0
0 0 0 -1 0 1
0 -1 0 0 0 0"""
BLOCKED = """4 3
1 0 0 -1
0 0 -1 0
0 0 0 -1"""


def ripening(text: str = EXAMPLE) -> Iterator[Frame]:
    m, n = map(int, text.split()[:2])
    draw.require(max(n, m) <= 8, "M과 N이 8 이하일 때만 그릴 수 있습니다.")
    *steps, end = trace(
        "solution.py", text, after=["begin", "write"], returns="count_days"
    )
    cells = [(r, c) for r in range(n) for c in range(m)]
    # 날마다 그날의 마지막 토마토가 익은 순간만 남긴다.
    days = {max(0, *map(max, step["dist"])): step for step in steps}
    for day, step in [*days.items(), (None, end)]:
        box, dist = step["box"], step["dist"]
        ripe = [(r, c) for r, c in cells if dist[r][c] != -1]
        today = [(r, c) for r, c in ripe if dist[r][c] == day]
        tones = {(r, c): "solid" for r, c in cells if box[r][c] == -1}
        tones |= dict.fromkeys(ripe, "done") | dict.fromkeys(today, "focus")
        key = {"focus": "오늘 익은 칸", "done": "먼저 익은 칸"}
        if day == 0:
            caption = f"처음부터 익어 있는 {len(today)}개를 모두 큐에 넣는다."
            if not today:
                caption = "익은 토마토가 없어 큐가 처음부터 비어 있다."
        elif day:
            caption = (
                f"{day}일째: 전날 익은 칸의 이웃 {len(today)}개가 익는다."
            )
        elif end.value == -1:
            left = [cell for cell in cells if cell not in tones]
            tones |= dict.fromkeys(left, "bad")
            key = {"bad": "못 익은 칸", "done": "익은 칸"}
            caption = f"큐가 비었는데 {len(left)}개가 안 익었다. 답은 -1이다."
        else:
            key = {"done": "익은 칸"}
            caption = f"모두 익었다. 답은 가장 큰 수인 {end.value}이다."
        picture = draw.grid(
            [[None if d == -1 else d for d in row] for row in dist],
            tones,
            cell=38,
        )
        legend = draw.legend(key | {"solid": "빈칸"})
        yield Frame(caption, picture, legend, step=step)


def blocked() -> Frame:
    *_, last = ripening(BLOCKED)
    return last
