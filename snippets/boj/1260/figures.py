from collections.abc import Iterator
from math import cos, sin, tau

from haeseol import Frame, draw, trace

EXAMPLE = "6 6 1\n1 6\n1 2\n2 5\n2 3\n5 6\n5 4"


def two_orders(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 8, "N이 8 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after=["enter", "visit"])
    graph = steps[0]["graph"]
    places = {
        v: (115 * sin(tau * (v - 1) / n), -58 * cos(tau * (v - 1) / n))
        for v in range(1, n + 1)
    }
    edges = sorted({(v, w) for v in places for w in graph[v] if v < w})
    key = draw.legend(
        {"focus": "지금 정점", "mark": "기다리는 정점", "done": "끝난 정점"}
    )
    path: list[int] = []
    known = {steps[0]["v"]}
    for step in steps:
        v, order = step["v"], step["order"]
        if step.name == "enter":
            back = step.depth < len(path)
            path = [*path[: step.depth], v]
            name, title, waiting = "DFS", "호출 스택 (오른쪽이 위)", path
            if not step.depth:
                told = f"{v}번에서 출발한다."
            elif back:
                told = (
                    f"갈 곳이 없어 {path[-2]}번까지 돌아온 뒤, "
                    f"남은 이웃 {v}번으로 간다."
                )
            else:
                told = (
                    f"{path[-2]}번의 안 간 이웃 가운데 "
                    f"가장 작은 {v}번으로 간다."
                )
        else:
            name, title, waiting = "BFS", "큐 (왼쪽이 앞)", step["queue"]
            new = ", ".join(f"{w}번" for w in waiting if w not in known)
            known.update(waiting)
            told = f"{v}번을 꺼낸다. " + (
                f"처음 보는 이웃 {new}을 큐에 넣는다."
                if new
                else "새로 넣을 이웃이 없다."
            )
        tones = dict.fromkeys(order, "done") | dict.fromkeys(waiting, "mark")
        tones[v] = "focus"
        yield Frame(
            f"{name}: {told}",
            draw.graph(places, edges, tones),
            draw.array(
                waiting,
                {i: tones[w] for i, w in enumerate(waiting)},
                title=title,
                labels=(),
                slots=n,
            ),
            draw.label(f"{name} 순서: {' '.join(map(str, order))}"),
            key,
            step=step,
        )
