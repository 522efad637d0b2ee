from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from haeseol import Frame, Step, draw, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text("utf-8")
ORDINALS = ["첫째", "둘째", "셋째"]
PLACES = {
    1: (0, 50),
    2: (85, 0),
    3: (85, 100),
    4: (205, 0),
    5: (205, 100),
    6: (290, 50),
}


def route(step: Step, name: str, end: int) -> list[int]:
    """거리 배열이 꼭 간선만큼 줄어드는 쪽으로 end에서 경유지까지 간다."""
    dist, graph, path = step[name], step["graph"], [end]
    while dist[u := path[-1]]:
        path.append(next(v for v, w in graph[u] if dist[v] + w == dist[u]))
    return path


def legs() -> Iterator[Frame]:
    [step] = trace("solution.py", EXAMPLE, returns="shortest_via")
    graph, v1, v2, n = (step[x] for x in ("graph", "v1", "v2", "n"))
    edges = [(u, v, w) for u in PLACES for v, w in graph[u] if u < v]
    names = {v1: "d1", v2: "d2"}
    for a, b, total in (v1, v2, "v1_first"), (v2, v1, "v2_first"):
        lengths = ["?"] * 3
        for leg, (stop, end) in enumerate([(a, 1), (a, b), (b, n)]):
            name = names[stop]
            path = route(step, name, end)[:: -1 if leg else 1]
            lengths[leg] = str(step[name][end])
            result = step[total] if leg == 2 else "?"
            picture = draw.graph(
                PLACES,
                edges,
                dict.fromkeys(names, "mark"),
                edge_tones=dict.fromkeys(pairwise(path), "focus"),
            )
            table = draw.grid(
                [step["d1"][1:], step["d2"][1:]],
                {(int(stop == v2), end - 1): "focus"},
                row_labels=[f"{names[v]} ({v}번에서)" for v in names],
                col_labels=PLACES,
            )
            yield Frame(
                f"{a}번에 먼저 들를 때 {ORDINALS[leg]} 구간은 "
                f"{'→'.join(map(str, path))}. "
                f"길이는 {name}[{end}]에서 읽는다.",
                draw.label(f"순서: 1, {a}, {b}, {n}"),
                picture,
                table,
                draw.label(f"{' + '.join(lengths)} = {result}"),
                draw.legend({"mark": "경유지", "focus": "이번 구간"}),
            )
