from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7 5\n1 2\n7 2\n1 7\n5 3\n4 5"


def components(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 10, "N이 10 이하일 때만 그릴 수 있습니다.")
    nodes = range(1, n + 1)
    key = draw.legend({"focus": "이번에 방문", "done": "전에 방문"})
    tones: dict[int, str] = {}
    for step in trace("solution.py", text, after="try"):
        start, graph, visited = step["start"], step["graph"], step["visited"]
        fresh = [v for v in nodes if visited[v] and v not in tones]
        tones = dict.fromkeys(tones, "done") | dict.fromkeys(fresh, "focus")
        caption = f"{start}번은 이미 방문했으므로 세지 않고 넘어간다."
        if len(fresh) == 1:
            caption = f"{start}번은 간선이 없다. 혼자서 연결 요소 하나다."
        elif fresh:
            caption = (
                f"{start}번에서 새로 탐색해 {', '.join(map(str, fresh))}번을 "
                "방문했다. 연결 요소 하나를 센다."
            )
        edges = [(a, b) for a in nodes for b in graph[a] if a < b]
        total = draw.label(f"start = {start}, count = {step['count']}")
        picture = draw.graph(nodes, edges, tones)
        yield Frame(caption, picture, total, key, step=step)
