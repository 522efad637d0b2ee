from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 6\n1\n1 2 7\n1 3 2\n3 2 3\n3 4 8\n2 4 1\n5 4 4"
PLACES = {1: (0, 50), 2: (105, 0), 3: (105, 100), 4: (210, 50), 5: (295, 50)}
KEY = {"focus": "꺼낸 정점", "mark": "줄어든 거리", "done": "확정"}


def settling() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, before="turn", after="turn")
    graph = steps[0]["graph"]
    edges = [(u, v, w) for u in PLACES for v, w in graph[u]]
    settled: dict[int, str] = {}
    for old, step in zip(steps[::2], steps[1::2], strict=True):
        d, u, dist = step["d"], step["u"], step["dist"]
        shorter = [v for v in PLACES if dist[v] < old["dist"][v]]
        tones = settled | dict.fromkeys(shorter, "mark") | {u: "focus"}
        settled[u] = "done"
        caption = f"꺼낸 항목은 ({d}, {u}). "
        if d > dist[u]:
            caption += f"{u}번의 거리는 이미 {dist[u]}이므로 버린다."
        else:
            caption += f"힙에서 가장 가까우므로 {u}번을 확정한다."
        if shorter:
            names = ", ".join(f"{v}번" for v in shorter)
            caption += f" 여기를 거치면 {names}이 가까워져 힙에 넣는다."
        heap = [str(entry) for entry in sorted(step["heap"])]
        if not heap:
            caption += " 힙이 비었고, ∞로 남은 정점에는 갈 수 없다."
        lit = {(u, v): "mark" for v in shorter}
        yield Frame(
            caption,
            draw.graph(PLACES, edges, tones, directed=True, edge_tones=lit),
            draw.array(
                dist[1:],
                {v - 1: tone for v, tone in tones.items()},
                title="dist",
                labels=PLACES,
            ),
            draw.array(
                heap,
                title="힙에 남은 (거리, 정점), 작은 순",
                labels=(),
                slots=3,
                cell=60,
            ),
            draw.legend(KEY),
            step=step,
        )
