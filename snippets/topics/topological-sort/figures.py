from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "2 6 1 2 3\n5\n0 1\n0 2\n1 4\n2 3\n3 4"
PLACES = {0: (0, 45), 1: (135, 0), 2: (90, 90), 3: (180, 90), 4: (270, 45)}


def ordering() -> Iterator[Frame]:
    key = draw.legend(
        {"focus": "꺼낸 정점", "mark": "큐에 있음", "done": "끝남"}
    )
    for step in trace("template.py", EXAMPLE, after=["seed", "take"]):
        graph, order, indegree = step["graph"], step["order"], step["indegree"]
        edges = [(u, v) for u, targets in enumerate(graph) for v in targets]
        tones = dict.fromkeys(step["ready"], "mark")
        tones |= dict.fromkeys(order, "done")
        caption = "진입 차수가 0인 정점을 큐에 넣는다."
        if order:
            u = order[-1]
            tones[u] = "focus"
            caption = f"{u}번을 꺼낸다."
            for v in graph[u]:
                caption += f" {v}번은 진입 차수가 " + (
                    f"아직 {indegree[v]}이다."
                    if indegree[v]
                    else "0이 되어 큐에 들어간다."
                )
            if len(order) == len(graph):
                caption += " 모든 정점을 꺼냈다."
        picture = draw.graph(
            PLACES,
            edges,
            tones,
            directed=True,
            notes={v: indegree[v] for v in PLACES if v not in order},
            edge_tones={edge: "muted" for edge in edges if edge[0] in order},
        )
        row = draw.array(order, title="꺼낸 순서", labels=(), slots=len(graph))
        yield Frame(caption, picture, row, key, step=step)


def scheduling() -> Iterator[Frame]:
    steps = trace("template.py", EXAMPLE, before="relax", after="relax")
    graph, cost = steps[0]["graph"], steps[0]["cost"]
    edges = [(u, v) for u, targets in enumerate(graph) for v in targets]
    key = draw.legend(
        {"focus": "지금 보는 일", "mark": "다음 일", "done": "끝남"}
    )
    done: dict[int, str] = {}
    for old, step in zip(steps[::2], steps[1::2]):
        u, start, end = step["u"], step["start"], step["end"]
        caption = f"{u}번은 {start[u]} + {cost[u]} = {end}에 끝난다."
        for v in graph[u]:
            caption += f" {v}번의 시작은 " + (
                f"{start[v]}까지 미뤄진다."
                if start[v] > old["start"][v]
                else f"이미 더 늦은 {start[v]}이므로 그대로다."
            )
        tones = done | dict.fromkeys(graph[u], "mark") | {u: "focus"}
        picture = draw.graph(
            PLACES,
            edges,
            tones,
            directed=True,
            edge_tones={(u, v): "focus" for v in graph[u]},
        )
        table = draw.grid(
            [cost, start],
            {(1, v): tone for v, tone in tones.items()},
            row_labels=["걸리는 시간", "시작 시각"],
            col_labels=PLACES,
        )
        yield Frame(caption, picture, table, key, step=step)
        done[u] = "done"
