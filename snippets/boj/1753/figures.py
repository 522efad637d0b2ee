from collections.abc import Iterator
from math import inf

from haeseol import Frame, draw, trace

EXAMPLE = "5 6\n1\n1 2 7\n1 3 2\n3 2 3\n3 4 8\n2 4 1\n5 4 4"
KEY = {"focus": "꺼낸 정점", "mark": "줄어든 거리", "done": "확정"}


def settling(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(
        n <= 6 and m <= 10, "V가 6 이하, E가 10 이하일 때만 그릴 수 있습니다."
    )
    places = draw.spread(range(1, n + 1))
    steps = trace("solution.py", text, after=["pop", "relax"])
    edges = [(u, v, w) for u in places for v, w in steps[0]["graph"][u]]
    settled: dict[int, str] = {}
    old = steps[0]["dist"]
    for step in steps:
        d, u, dist = step["d"], step["u"], step["dist"]
        if step.name == "pop" and d == dist[u]:
            continue
        shorter = [v for v in places if dist[v] < old[v]]
        old = dist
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
        if len(heap) > 5:
            heap[4:] = ["…"]
        if not heap:
            caption += " 힙이 비어 끝난다."
            if inf in dist[1:]:
                caption += " ∞로 남은 정점에는 갈 수 없다."
        lit = {(u, v, dist[v] - d): "mark" for v in shorter}
        yield Frame(
            caption,
            draw.graph(places, edges, tones, directed=True, edge_tones=lit),
            draw.array(
                dist[1:],
                {v - 1: tone for v, tone in tones.items()},
                title="dist",
                labels=places,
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
