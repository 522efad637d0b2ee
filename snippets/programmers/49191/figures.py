from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(5, [[3, 2], [3, 5], [2, 1], [5, 1], [1, 4]])
PLACES = {3: (0, 45), 2: (85, 0), 5: (85, 90), 1: (170, 45), 4: (260, 45)}


def sides(text: str = EXAMPLE) -> Iterator[Frame]:
    n, results = gen.values(text)
    draw.require(n <= 7, "선수가 7명 이하일 때만 그릴 수 있습니다.")
    nodes = PLACES if text == EXAMPLE else range(1, n + 1)
    edges = sorted({(a, b) for a, b in results})
    key = draw.legend({"focus": "v", "mark": "더 강함", "done": "더 약함"})
    searches = [
        step["visited"]
        for step in trace("solution.py", text, returns="dfs")
        if step.depth == 0
    ]
    steps = trace("solution.py", text, after="judge")
    for step, below, above in zip(steps, searches[::2], searches[1::2]):
        v, weaker, stronger = step["v"], step["weaker"], step["stronger"]
        tones = {w: "done" for w in nodes if below[w]}
        tones |= {w: "mark" for w in nodes if above[w]} | {v: "focus"}
        unknown = ", ".join(str(w) for w in sorted(nodes) if w not in tones)
        caption = (
            f"{v}번보다 강한 선수는 {stronger}명, 약한 선수는 {weaker}명이다. "
        )
        if unknown:
            caption += f"{unknown}번과는 우열을 알 수 없다."
        else:
            caption += f"합이 {n - 1}명이므로 {stronger + 1}위로 정해진다."
        yield Frame(
            caption,
            draw.graph(nodes, edges, tones, directed=True),
            draw.label(f"count = {step['count']}"),
            key,
            step=step,
        )
