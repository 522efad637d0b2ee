from collections.abc import Iterator
from math import inf

from haeseol import Frame, draw, trace

POSITIVE = "5 7\n0 1 1\n0 2 6\n1 2 2\n1 3 7\n2 3 1\n2 4 9\n3 4 3"
ZIGZAG = {0: (0, 90), 1: (72, 0), 2: (145, 90), 3: (218, 0), 4: (290, 90)}
NEGATIVE = "4 4\n1 3 2\n2 1 -4\n0 1 3\n0 2 5"
FORK = {0: (0, 0), 1: (140, 0), 2: (70, 80), 3: (250, 0)}


def changes(old: list[float], new: list[float]) -> str:
    told = [
        f"{v}번 {'∞' if was == inf else was}→{now}"
        for v, (was, now) in enumerate(zip(old, new, strict=True))
        if now < was
    ]
    return f"줄어든 거리: {', '.join(told)}." if told else "줄어든 곳이 없다."


def growing() -> Iterator[Frame]:
    steps = trace("template.py", POSITIVE, before="relax", after="relax")
    settled: dict[int, str] = {}
    for old, step in zip(steps[::2], steps[1::2], strict=True):
        u, dist = step["u"], step["dist"]
        tones = settled | {u: "focus"}
        settled[u] = "done"
        edges = step["edges"]
        lit = {(a, b): "muted" for a, b, _ in edges}
        lit |= {(a, b): "mark" for b, a in enumerate(step["prev"]) if a >= 0}
        yield Frame(
            f"남은 정점 중 가장 가까운 {u}번을 확정하고 나가는 간선을 "
            f"완화한다. {changes(old['dist'], dist)}",
            draw.graph(ZIGZAG, edges, tones, directed=True, edge_tones=lit),
            draw.array(dist, tones, title="dist"),
            draw.legend(
                {"focus": "이번 정점", "done": "확정", "mark": "최선의 간선"}
            ),
            step=step,
        )


def sweeps() -> Iterator[Frame]:
    steps = trace("template.py", NEGATIVE, before="sweep", after="sweep")
    pairs = zip(steps[::2], steps[1::2], strict=True)
    for count, (old, step) in enumerate(pairs, 1):
        dist, edges = step["dist"], step["edges"]
        tones = {v: "focus" for v in FORK if dist[v] < old["dist"][v]}
        order = ", ".join(f"{u}→{v}" for u, v, _ in edges)
        ending = "" if step["changed"] else " 최단 거리를 모두 찾았다."
        yield Frame(
            f"{count}회 순회했다. {changes(old['dist'], dist)}{ending}",
            draw.graph(FORK, edges, tones, directed=True),
            draw.label(f"순회 순서: {order}"),
            draw.array(dist, tones, title="dist"),
            draw.legend({"focus": "거리가 줄어든 정점"}),
            step=step,
        )
