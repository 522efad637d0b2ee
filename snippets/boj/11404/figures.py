from collections.abc import Iterator
from itertools import product
from math import inf

from haeseol import Frame, draw, trace

EXAMPLE = "4\n6\n1 2 9\n1 3 2\n3 2 3\n2 4 1\n4 3 4\n1 3 6"
KEY = {"mark": "k행과 k열", "focus": "줄어든 칸", "done": "허용한 도시"}


def stages(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(
        n <= 6 and m <= 30, "n이 6 이하, m이 30 이하일 때만 그릴 수 있습니다."
    )
    places = draw.spread(range(1, n + 1))
    pairs = list(product(places, repeat=2))
    # 노선을 다 읽은 순간부터 그린다.
    steps = trace("solution.py", text, after=["direct", "stage"])[m - 1 :]
    old = steps[0]["dist"]
    edges = [(i, j, old[i][j]) for i, j in pairs if 0 < old[i][j] < inf]
    for k, step in enumerate(steps):
        dist = step["dist"]
        cheaper = [(i, j) for i, j in pairs if dist[i][j] < old[i][j]]
        sums = ", ".join(
            f"{i}→{j}: {old[i][k]} + {old[k][j]} = {dist[i][j]}"
            for i, j in cheaper[:4]
        )
        if len(cheaper) > 4:
            sums += f" 외 {len(cheaper) - 4}쌍"
        if k == 0:
            caption = "아무 도시도 거치지 않는 표다. 직행 노선만 적혀 있다."
        elif cheaper:
            caption = f"{k}번을 거치면 싸지는 쌍이 있다. {sums}."
        else:
            caption = f"{k}번을 거쳐도 되지만 그래서 싸지는 쌍은 없다."
        tones = {(i - 1, j - 1): "mark" for i, j in pairs if k in (i, j)}
        tones |= {(i - 1, j - 1): "focus" for i, j in cheaper}
        allowed = {v: "done" if v < k else "mark" for v in range(1, k + 1)}
        yield Frame(
            caption,
            draw.graph(places, edges, allowed, directed=True),
            draw.grid(
                [row[1:] for row in dist[1:]],
                tones,
                title=f"k = {k} (행: 출발, 열: 도착)",
                row_labels=places,
                col_labels=places,
            ),
            draw.legend(KEY),
            step=step,
        )
        old = dist
