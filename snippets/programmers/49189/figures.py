from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    7, [[3, 1], [1, 4], [6, 1], [2, 3], [3, 5], [5, 4], [4, 7], [2, 5]]
)


def places(dist: list[int]) -> dict[int, tuple[float, float]]:
    """거리가 같은 노드를 한 줄에 놓는다."""
    found: dict[int, tuple[float, float]] = {}
    for level in range(max(dist) + 1):
        row = [v for v, d in enumerate(dist) if d == level]
        gap = min(90, 300 / len(row))
        for i, v in enumerate(row):
            found[v] = (i - (len(row) - 1) / 2) * gap, level * 70
    return found


def layers(text: str = EXAMPLE) -> Iterator[Frame]:
    n, edge = gen.values(text)
    draw.require(n <= 8, "노드가 8개 이하일 때만 그릴 수 있습니다.")
    *steps, last = trace(
        "solution.py", text, after=["begin", "visit"], before="count"
    )
    final = last["dist"]
    nodes = places(final)
    edges = sorted({(min(a, b), max(a, b)) for a, b in edge if a != b})
    key = draw.legend(
        {"focus": "꺼낸 노드", "mark": "큐", "done": "끝난 노드"}
    )
    known: list[int] = []
    for step in steps:
        dist = step["dist"]
        new = [v for v in nodes if dist[v] >= 0 and v not in known]
        known += new
        tones = dict.fromkeys(known, "done")
        tones |= dict.fromkeys(step["queue"], "mark")
        caption = "1번의 거리를 0으로 정하고 큐에 넣는다."
        if step.name == "visit":
            tones[step["v"]] = "focus"
            caption = f"{step['v']}번을 꺼낸다. "
            if new:
                names = ", ".join(map(str, new))
                caption += f"처음 닿은 {names}번은 거리가 {dist[new[0]]}이다."
            else:
                caption += "처음 닿는 이웃이 없다."
        picture = draw.graph(nodes, edges, tones)
        table = draw.array(dist[1:], title="dist", labels=range(1, n + 1))
        yield Frame(caption, picture, table, key, step=step)
    far = [v for v in nodes if final[v] == max(final)]
    yield Frame(
        f"가장 큰 거리는 {max(final)}이고, 그런 노드는 {len(far)}개다.",
        draw.graph(nodes, edges, dict.fromkeys(far, "focus")),
        draw.array(
            final[1:],
            {v - 1: "focus" for v in far},
            title="dist",
            labels=range(1, n + 1),
        ),
        draw.legend({"focus": "가장 먼 노드"}),
        step=last,
    )
