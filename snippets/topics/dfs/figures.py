from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6 5\n1 2\n2 3\n3 1\n2 4\n1 5\n1\n1"
PLACES = {
    1: (60, 0),
    2: (60, 70),
    3: (0, 70),
    4: (120, 70),
    5: (120, 0),
    6: (180, 35),
}


def adjacency() -> Frame:
    [step] = trace("template.py", EXAMPLE, returns="build_graph")
    rows = draw.Canvas(110, 132, f"인접 리스트: {step.value[1:]}.")
    for v in PLACES:
        rows.text(4, 22 * v - 11, f"{v}: {step.value[v]}", anchor="start")
    return Frame(
        "정점 6개와 간선 5개, 그리고 정점마다 이웃을 모은 목록.",
        draw.beside(draw.graph(PLACES, step["edges"]), rows),
    )


def walking() -> Iterator[Frame]:
    key = draw.legend(
        {"focus": "실행 중", "mark": "기다리는 중", "done": "끝남"}
    )
    path: list[int] = []
    for step in trace("template.py", EXAMPLE, after=["mark", "neighbors"]):
        v = step["v"]
        path[step.depth :] = [v]
        if step.name == "mark":
            caption = f"{v}번에 들어와 방문 처리를 한다."
        elif step.depth:
            caption = (
                f"{v}번의 이웃은 모두 방문했다. {path[-2]}번으로 돌아간다."
            )
        else:
            caption = f"{v}번의 이웃도 모두 방문했다. 탐색이 끝난다."
        tones = {w: "done" for w in PLACES if step["visited"][w]}
        tones |= dict.fromkeys(path, "mark") | {v: "focus"}
        calls = draw.array(
            path,
            {i: tones[w] for i, w in enumerate(path)},
            title="호출 스택 (오른쪽이 맨 위)",
            labels=(),
            slots=3,
        )
        picture = draw.graph(PLACES, step["edges"], tones)
        yield Frame(caption, picture, calls, key, step=step)
