from collections.abc import Iterator

from haeseol import Frame, draw, trace

EDGES = "0 4\n1 0\n4 5\n2 1\n1 3\n6 3"


def gathering() -> Iterator[Frame]:
    steps = trace(
        "template.py", f"7 0\n{EDGES}", before="gather", after="gather"
    )
    order, parent = steps[0]["order"], steps[0]["parent"]
    parents = {node: parent[node] for node in order}
    key = draw.legend(
        {"focus": "주는 노드", "mark": "받는 부모", "done": "끝남"}
    )
    tones: dict[int, str] = {}
    for step in [steps[0], *steps[1::2]]:
        node, size = step["node"], step["size"]
        tones = {v: "done" for v in tones if tones[v] != "mark"}
        caption = "노드마다 자기 자신만 센 1에서 시작한다."
        if step.event == "after":
            up = parent[node]
            tones |= {node: "focus", up: "mark"}
            caption = (
                f"{node}번은 더 받을 값이 없다. "
                f"확정된 크기 {size[node]}만큼 부모인 {up}번의 값을 늘린다."
            )
        shades = {order.index(v): tone for v, tone in tones.items()}
        yield Frame(
            caption,
            draw.tree(parents, tones, notes=dict(enumerate(size))),
            draw.array(order, shades, title="order", labels=()),
            key,
            step=step,
        )
