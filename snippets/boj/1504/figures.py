from collections.abc import Iterator
from itertools import pairwise
from math import inf
from pathlib import Path

from haeseol import Frame, Step, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text("utf-8")
ORDINALS = ["첫째", "둘째", "셋째"]


def route(step: Step, name: str, end: int) -> list[int]:
    """거리 배열이 꼭 간선만큼 줄어드는 쪽으로 end에서 경유지까지 간다."""
    dist, graph, path = step[name], step["graph"], [end]
    while dist[u := path[-1]]:
        path.append(next(v for v, w in graph[u] if dist[v] + w == dist[u]))
    return path


def legs(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 6, "N이 6 이하일 때만 그릴 수 있습니다.")
    places = draw.spread(range(1, n + 1))
    steps = trace("solution.py", text, after=["v1_first", "v2_first"])
    graph, v1, v2 = (steps[0][x] for x in ("graph", "v1", "v2"))
    edges = [(u, v, w) for u in places for v, w in graph[u] if u < v]
    names = {v1: "d1", v2: "d2"}
    for step, (a, b) in zip(steps, [(v1, v2), (v2, v1)]):
        lengths = ["?"] * 3
        for leg, (stop, end) in enumerate([(a, 1), (a, b), (b, n)]):
            name = names[stop]
            length, path = step[name][end], []
            caption = f"{a}번에 먼저 들를 때 {ORDINALS[leg]} 구간은 "
            if length == inf:
                caption += "끊겨 있다."
            elif length == 0:
                caption += "움직일 필요가 없다."
            else:
                path = route(step, name, end)[:: -1 if leg else 1]
                caption += f"{'→'.join(map(str, path))}."
            lengths[leg] = str(length)
            total = step[step.name] if leg == 2 else "?"
            picture = draw.graph(
                places,
                edges,
                dict.fromkeys(names, "mark"),
                edge_tones=dict.fromkeys(pairwise(path), "focus"),
            )
            table = draw.grid(
                [step["d1"][1:], step["d2"][1:]],
                {(int(stop == v2), end - 1): "focus"},
                row_labels=[f"{names[v]} ({v}번에서)" for v in names],
                col_labels=places,
            )
            added = f"{' + '.join(lengths)} = {total}".replace("inf", "∞")
            yield Frame(
                f"{caption} 길이는 {name}[{end}]에서 읽는다.",
                picture,
                table,
                draw.label(f"1→{a}→{b}→{n}: {added}"),
                draw.legend({"mark": "경유지", "focus": "이번 구간"}),
                step=step,
            )
