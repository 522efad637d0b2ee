from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    5, [[3, 0, 4], [0, 1, 1], [4, 1, 8], [2, 3, 2], [3, 4, 6], [1, 2, 3]]
)


def groups(parent: list[int]) -> str:
    members: dict[int, list[str]] = {}
    for island in range(len(parent)):
        root = island
        while parent[root] != root:
            root = parent[root]
        members.setdefault(root, []).append(str(island))
    return " ".join("{" + ", ".join(m) + "}" for m in members.values())


def bridges(text: str = EXAMPLE) -> Iterator[Frame]:
    n, costs = gen.values(text)
    draw.require(
        2 <= n <= 6 and all(cost <= 999 for _, _, cost in costs),
        "섬이 2~6개이고 비용이 999 이하일 때만 그릴 수 있습니다.",
    )
    tones = {(a, b): "muted" for a, b, _ in costs}
    for step in trace("solution.py", text, after="consider"):
        a, b = step["a"], step["b"]
        caption = f"비용 {step['cost']}: {a}번과 {b}번은 "
        if step["root_a"] != step["root_b"]:
            caption += "다른 집합이다. 다리를 놓고 합친다."
            tones[a, b] = "focus"
        else:
            caption += "이미 같은 집합이다. 다리를 버린다."
            tones[a, b] = "bad"
        yield Frame(
            caption,
            draw.graph(
                range(n), costs, {a: "mark", b: "mark"}, edge_tones=tones
            ),
            draw.legend({"focus": "놓은 다리", "bad": "버린 다리"}),
            draw.label(f"집합: {groups(step['parent'])}"),
            draw.label(f"total = {step['total']}"),
            step=step,
        )
