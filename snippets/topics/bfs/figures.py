from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EDGES = [(0, 1), (0, 2), (1, 3), (2, 3), (2, 4), (3, 5), (4, 5), (5, 6)]
PLACES = {
    0: (0, 45),
    1: (65, 0),
    2: (65, 90),
    3: (140, 0),
    4: (140, 90),
    5: (205, 45),
    6: (275, 45),
}


def search() -> Iterator[Frame]:
    text = gen.lines([len(PLACES), len(EDGES)], *EDGES, [0], ["."])
    steps = trace("template.py", text, after=["begin", "visit"])
    key = draw.legend(
        {"focus": "꺼낸 정점", "mark": "큐에 든 정점", "done": "끝난 정점"}
    )
    for step in steps:
        dist, parent, queue = step["dist"], step["parent"], step["queue"]
        known = {w: dist[w] for w in PLACES if dist[w] != -1}
        tones = dict.fromkeys(known, "done") | dict.fromkeys(queue, "mark")
        caption = "출발점의 거리를 0으로 정하고 큐에 넣는다."
        if step.name == "visit":
            v = step["v"]
            tones[v] = "focus"
            new = [f"{w}번" for w in queue if parent[w] == v]
            caption = f"{v}번을 꺼낸다. "
            if new:
                caption += (
                    f"처음 보는 {', '.join(new)}의 거리는 {dist[v] + 1}이다."
                )
            elif queue:
                caption += "이웃을 모두 이미 발견해서 넣을 것이 없다."
            else:
                caption += "큐가 비어 탐색이 끝난다."
        tree = {(parent[w], w): "focus" for w in known if parent[w] != -1}
        notes = {w: f"거리 {d}" for w, d in known.items()}
        picture = draw.graph(
            PLACES, EDGES, tones, notes=notes, edge_tones=tree
        )
        line = draw.array(
            queue,
            dict.fromkeys(range(len(queue)), "mark"),
            title="큐 (왼쪽이 앞)",
            labels=(),
            slots=3,
        )
        yield Frame(caption, picture, line, key, step=step)
