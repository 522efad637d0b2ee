from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3 11"
KEY = {"focus": "꺼낸 위치", "mark": "힙에서 대기", "done": "확정"}


def settling(text: str = EXAMPLE) -> Iterator[Frame]:
    n, k = map(int, text.split())
    draw.require(max(n, k) <= 14, "N과 K가 14 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after=["arrive", "relax"])
    settled: dict[int, str] = {}
    old = steps[0]["dist"]
    for step in steps:
        d, x, dist = step["d"], step["x"], step["dist"]
        if step.name == "arrive" and x != k:
            continue
        faster = [nx for nx, time in enumerate(dist) if time < old[nx]]
        old = dist
        caption = f"위치 {x}의 시간을 {d}초로 확정한다."
        if x == k:
            caption += " 목적지이므로 이것이 답이다."
        elif not faster:
            caption += " 여기를 거쳐 빨라지는 곳은 없다."
        if walked := [str(nx) for nx in faster if dist[nx] > d]:
            caption += f" 걸으면 {', '.join(walked)}에 {d + 1}초에 닿는다."
        if 2 * x in faster:
            caption += f" 순간이동하면 {2 * x}에 그대로 {d}초에 닿는다."
        waiting = {nx: "mark" for _, nx in step["heap"]}
        row = draw.array(dist, waiting | settled | {x: "focus"})
        settled[x] = "done"
        picture = draw.Canvas(row.width, row.height + 40)
        picture.place(row, 0, 0)
        cell, y = row.width / len(dist), row.height + 3
        for nx in faster:
            bend = (32 if dist[nx] == d else 14) * (1 if nx < x else -1)
            picture.arc(((x + 0.5) * cell, y), ((nx + 0.5) * cell, y), bend)
        yield Frame(
            caption,
            draw.label(f"N = {n}, K = {k}"),
            picture,
            draw.legend(KEY),
            step=step,
        )
