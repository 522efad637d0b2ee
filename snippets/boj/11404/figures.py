from collections.abc import Iterator
from itertools import product
from math import inf

from haeseol import Frame, draw, trace

EXAMPLE = "4\n6\n1 2 9\n1 3 2\n3 2 3\n2 4 1\n4 3 4\n1 3 6"
PLACES = {1: (0, 45), 2: (110, 0), 3: (110, 90), 4: (220, 45)}
PAIRS = list(product(PLACES, repeat=2))
KEY = {"mark": "k행과 k열", "focus": "줄어든 칸", "done": "허용한 도시"}


def stages() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, calls="floyd", after="stage")
    old = steps[0]["dist"]
    edges = [(i, j, old[i][j]) for i, j in PAIRS if 0 < old[i][j] < inf]
    for k, step in enumerate(steps):
        dist = step["dist"]
        cheaper = [(i, j) for i, j in PAIRS if dist[i][j] < old[i][j]]
        sums = ", ".join(
            f"{i}→{j}: {old[i][k]} + {old[k][j]} = {dist[i][j]}"
            for i, j in cheaper
        )
        if k == 0:
            caption = "아무 도시도 거치지 않는 표다. 직행 노선만 적혀 있다."
        elif cheaper:
            caption = f"{k}번을 거치면 싸지는 쌍이 있다. {sums}."
        else:
            caption = f"{k}번을 거쳐도 되지만 그래서 싸지는 쌍은 없다."
        tones = {(i - 1, j - 1): "mark" for i, j in PAIRS if k in (i, j)}
        tones |= {(i - 1, j - 1): "focus" for i, j in cheaper}
        allowed = {v: "done" if v < k else "mark" for v in range(1, k + 1)}
        yield Frame(
            caption,
            draw.graph(PLACES, edges, allowed, directed=True),
            draw.grid(
                [row[1:] for row in dist[1:]],
                tones,
                title=f"k = {k} (행: 출발, 열: 도착)",
                row_labels=PLACES,
                col_labels=PLACES,
                cell=36,
            ),
            draw.legend(KEY),
            step=step,
        )
        old = dist
