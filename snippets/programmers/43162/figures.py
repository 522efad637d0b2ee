import math
from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = """5
[[1,0,0,1,0], [0,1,0,1,0], [0,0,1,0,0], [1,1,0,1,0], [0,0,0,0,1]]"""


def rows(text: str = EXAMPLE) -> Iterator[Frame]:
    n, matrix = gen.values(text)
    draw.require(n <= 7, "컴퓨터가 7대 이하일 때만 그릴 수 있습니다.")
    *steps, last = trace("solution.py", text, after="mark", returns="solution")
    turn = math.tau / n
    places = {
        v: (58 * math.sin(turn * v), -58 * math.cos(turn * v))
        for v in range(n)
    }
    edges = [(a, b) for a in range(n) for b in range(a) if matrix[a][b]]
    key = draw.legend(
        {"focus": "방금 방문", "mark": "방문할 이웃", "done": "방문 처리됨"}
    )

    def both(
        cells: dict[tuple[int, int], str], tones: dict[int, str]
    ) -> draw.Canvas:
        return draw.beside(
            draw.grid(
                matrix,
                cells,
                row_labels=range(n),
                col_labels=range(n),
                cell=22,
            ),
            draw.graph(places, edges, tones),
        )

    path: list[int] = []
    for step in steps:
        v, visited = step["v"], step["visited"]
        path[step.depth :] = [v]
        caption = (
            f"{path[-2]}번의 이웃 {v}번으로 들어간다. "
            if step.depth
            else f"방문하지 않은 {v}번에서 새로 시작하고 하나를 센다. "
        )
        fresh = [w for w in range(n) if matrix[v][w] and not visited[w]]
        names = ", ".join(f"{w}번" for w in fresh)
        caption += f"{v}번 행에서 방문하지 않은 이웃은 "
        caption += f"{names}이다." if fresh else "없다."
        tones = {w: "done" for w in range(n) if visited[w]}
        tones |= dict.fromkeys(fresh, "mark") | {v: "focus"}
        cells = {(v, w): tones[w] for w in range(n) if matrix[v][w]}
        count = draw.label(f"count = {step['count']}")
        yield Frame(caption, both(cells, tones), count, key, step=step)
    yield Frame(
        f"모두 방문했다. 탐색을 {last.value}번 시작했으므로 네트워크는 "
        f"{last.value}개다.",
        both({}, dict.fromkeys(range(n), "done")),
        draw.label(f"count = {last.value}"),
        key,
        step=last,
    )
