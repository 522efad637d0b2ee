from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n1 5\n2 1\n5 6\n3 2\n2 4\n7 4"


def terms() -> Frame:
    [step] = trace("template.py", EXAMPLE, returns="hang")
    order, parent = step.value
    leaves = {node: "mark" for node in order if node not in parent}
    return Frame(
        "1번을 루트로 삼은 트리.",
        draw.tree({v: parent[v] for v in order}, leaves | {1: "focus"}),
        draw.legend({"focus": "루트", "mark": "리프 노드"}),
    )


def gathering() -> Iterator[Frame]:
    steps = trace("template.py", EXAMPLE, after=["ones", "gather"])
    order, parent = steps[0]["order"], steps[0]["parent"]
    parents = {node: parent[node] for node in order}
    key = draw.legend(
        {"focus": "주는 노드", "mark": "받는 부모", "done": "끝남"}
    )
    tones: dict[int, str] = {}
    for step in steps:
        size = step["size"]
        tones = {v: "done" for v in tones if tones[v] != "mark"}
        caption = "노드마다 자기 자신만 센 1에서 시작한다."
        if step.name == "gather":
            node = step["node"]
            up = parent[node]
            tones |= {node: "focus", up: "mark"}
            caption = (
                f"{node}번은 더 받을 값이 없다. "
                f"확정된 크기 {size[node]}만큼 부모인 {up}번의 값을 늘렸다."
            )
        shades = {order.index(v): tone for v, tone in tones.items()}
        yield Frame(
            caption,
            draw.tree(parents, tones, notes={v: size[v] for v in order}),
            draw.array(order, shades, title="order", labels=()),
            key,
            step=step,
        )
