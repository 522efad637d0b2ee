from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6\n2 5\n5 1\n4 3\n1 3\n6 5"


def descending(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 10, "N이 10 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after="visit")
    nodes = range(1, n + 1)
    shape = {v: steps[-1]["parent"][v] for v in nodes}
    key = draw.legend(
        {"focus": "꺼낸 노드", "mark": "스택에 있음", "done": "끝남"}
    )
    for step in steps:
        v, parent = step["v"], step["parent"]
        children = ", ".join(str(w) for w in nodes if parent[w] == v)
        if v == 1:
            caption = f"1번은 루트이므로 이웃 {children}번이 모두 자식이다."
        elif children:
            caption = (
                f"{v}번의 이웃에서 부모인 {parent[v]}번을 빼면 "
                f"{children}번이 자식이다."
            )
        else:
            caption = (
                f"{v}번의 이웃은 부모인 {parent[v]}번뿐이다. 리프 노드다."
            )
        tones = {w: "done" for w in nodes if w == 1 or parent[w]}
        tones |= dict.fromkeys(step["stack"], "mark") | {v: "focus"}
        written = {w - 1: "mark" for w in nodes if parent[w] == v}
        yield Frame(
            caption,
            draw.tree(shape, tones),
            draw.array(parent[1:], written, title="parent", labels=nodes),
            key,
            step=step,
        )
