from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n6\n3 4\n2 1\n2 3\n4 2\n1 7\n5 6"


def spreading(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 10, "컴퓨터가 10대 이하일 때만 그릴 수 있습니다.")
    *steps, last = trace("solution.py", text, after=["mark", "count"])
    nodes, graph = range(1, n + 1), last["graph"]
    edges = [(a, b) for a in nodes for b in graph[a] if a < b]
    key = draw.legend({"focus": "방금 방문", "done": "방문 처리됨"})
    path: list[int] = []
    tones: dict[int, str] = {}
    crossed: dict[tuple[int, int], str] = {}
    for step in steps:
        v = step["v"]
        caption = "1번을 방문 처리하고 시작한다."
        if step.depth:
            up = path[step.depth - 1]
            caption = f"{up}번의 이웃 {v}번은 처음 보는 정점이라 들어간다."
            if up != path[-1]:
                caption = (
                    f"{path[-1]}번에는 새 이웃이 없어 {up}번까지 돌아온 뒤, "
                    f"남은 이웃 {v}번으로 들어간다."
                )
            crossed[up, v] = "focus"
        path[step.depth :] = [v]
        tones[v] = "focus"
        picture = draw.graph(nodes, edges, tones, edge_tones=crossed)
        yield Frame(caption, picture, key, step=step)
        tones[v] = "done"
    yield Frame(
        f"더 갈 곳이 없다. 방문한 {len(tones)}대에서 1번을 빼면 "
        f"{len(tones) - 1}대다.",
        draw.graph(nodes, edges, tones, edge_tones=crossed),
        key,
        step=last,
    )
