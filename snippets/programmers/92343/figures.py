from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    [0, 1, 0, 0, 1, 1, 0], [[0, 1], [0, 2], [1, 3], [2, 4], [4, 5], [5, 6]]
)


def growth(text: str = EXAMPLE) -> Iterator[Frame]:
    info, edges = gen.values(text)
    draw.require(len(info) <= 8, "노드가 8개 이하일 때만 그릴 수 있습니다.")
    parents = {0: 0} | {child: parent for parent, child in edges}
    previous: set[int] = set()
    for step in trace("solution.py", text, after="visit"):
        herd = {v for v in parents if step["mask"] & (1 << v)}
        sheep, wolves = step["sheep"], step["wolves"]
        tones = dict.fromkeys(herd, "focus")
        for parent, child in edges:
            if parent in herd and child not in herd:
                is_eaten = info[child] and wolves + 1 == sheep
                tones[child] = "bad" if is_eaten else "mark"
        if not previous:
            caption = "루트에서 시작한다."
        elif previous < herd:
            caption = f"{min(herd - previous)}번을 집합에 넣는다."
        else:
            caption = "앞의 집합으로 돌아가 다른 후보를 넣는다."
        yield Frame(
            f"{caption} 양 {sheep}마리, 늑대 {wolves}마리다.",
            draw.tree(
                parents,
                tones,
                labels={v: "늑" if info[v] else "양" for v in parents},
                notes={v: v for v in parents},
            ),
            draw.label(f"best = {step['best']}"),
            draw.legend(
                {"focus": "방문함", "mark": "갈 수 있음", "bad": "잡아먹힘"}
            ),
            step=step,
        )
        previous = herd
