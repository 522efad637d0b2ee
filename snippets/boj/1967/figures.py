from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n1 2 2\n1 3 3\n2 4 4\n2 5 7\n4 6 5\n4 7 1"


def two_searches(text: str = EXAMPLE) -> Iterator[Frame]:
    (n,), *edges = [list(map(int, row.split())) for row in text.splitlines()]
    draw.require(n <= 9, "n이 9 이하일 때만 그릴 수 있습니다.")
    first, chosen, second, answer = trace(
        "solution.py", text, after=["first", "far", "second", "answer"]
    )
    nodes, far = range(1, n + 1), chosen["far"]
    places: dict[int, tuple[float, float]] = {}
    leaves: list[int] = []
    gap = min(80, 340 / (n - len({up for up, _, _ in edges})))

    def place(v: int, depth: int) -> float:
        xs = [place(child, depth + 1) for up, child, _ in edges if up == v]
        if not xs:
            leaves.append(v)
            xs = [gap * len(leaves)]
        places[v] = sum(xs) / len(xs), 60 * depth
        return places[v][0]

    place(1, 0)

    def picture(dist: list[int], path: list[int]) -> draw.Canvas:
        tones = {path[-1]: "mark", path[0]: "focus"}
        walked = dict.fromkeys(zip(path, path[1:]), "focus")
        return draw.stack(
            draw.graph(places, edges, tones, edge_tones=walked),
            draw.array(
                dist[1:],
                {v - 1: tone for v, tone in tones.items()},
                title=f"{path[0]}번에서의 거리",
                labels=nodes,
            ),
            draw.legend({"focus": "출발", "mark": "가장 먼 노드"}),
        )

    def longest(dist: list[int]) -> list[int]:
        """가장 먼 노드에서 거리가 줄어드는 쪽으로 되짚은 길."""
        path = [dist.index(max(dist))]
        while dist[path[0]]:
            near = [w for w, _ in first["graph"][path[0]]]
            path.insert(0, min(near, key=dist.__getitem__))
        return path

    dist = first["dist"]
    caption = "1번에서 모든 노드까지의 거리를 쟀다."
    yield Frame(caption, picture(dist, [1]), step=first)
    caption = f"{far}번이 거리 {dist[far]}만큼 떨어져 있어 가장 멀다."
    yield Frame(caption, picture(dist, longest(dist)), step=chosen)
    dist = second["dist"]
    caption = f"{far}번에서 출발해 거리를 새로 쟀다."
    yield Frame(caption, picture(dist, [far]), step=second)
    path = longest(dist)
    caption = (
        f"이번에는 {path[-1]}번이 가장 멀다. "
        f"그 거리({max(dist)})가 트리의 지름이다."
    )
    yield Frame(caption, picture(dist, path), step=answer)
