from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = (
    "[[4, 1], [1, 2], [2, 1], [4, 5], [3, 5], "
    "[4, 7], [7, 6], [6, 7], [7, 8], [8, 7]]"
)
# 예제의 세 조각이 떨어져 보이는 자리. 다른 입력은 원 위에 놓는다.
PLACES = {
    4: (130, 0),
    1: (0, 60),
    2: (0, 140),
    5: (90, 70),
    3: (90, 140),
    7: (210, 60),
    6: (165, 140),
    8: (255, 140),
}


def degrees(text: str = EXAMPLE) -> Iterator[Frame]:
    [edges] = gen.values(text)
    vertices = sorted({v for edge in edges for v in edge})
    draw.require(vertices[-1] <= 10, "번호가 10 이하일 때만 그릴 수 있습니다.")
    nodes = PLACES if [edges] == gen.values(EXAMPLE) else vertices
    tones: dict[int, str] = {}
    bars = eights = 0
    for step in trace("solution.py", text, after=["classify", "rest"]):
        v, current = step["v"], {}
        if step.name == "rest":
            total = step["outdegree"][step["created"]]
            caption = (
                f"새 정점에서 나가는 간선 {total}개에서 막대와 8자의 수를 "
                f"빼면 도넛은 {step['donuts']}개다."
            )
        else:
            if v == step["created"]:
                kind, tones[v] = "새 정점이다.", "mark"
            elif step["bars"] > bars:
                kind, tones[v] = "막대의 끝이다.", "mark"
            elif step["eights"] > eights:
                kind, tones[v] = "8자의 가운데다.", "mark"
            elif v in vertices:
                kind = "세지 않는다."
            else:
                kind = "쓰지 않은 번호다."
            caption = (
                f"{v}번은 들어오는 간선이 {step['indegree'][v]}개, "
                f"나가는 간선이 {step['outdegree'][v]}개다. {kind}"
            )
            current = {v: "focus"} if v in vertices else {}
        bars, eights = step["bars"], step["eights"]
        yield Frame(
            caption,
            draw.graph(nodes, edges, tones | current, directed=True),
            draw.label(f"막대 {bars}개, 8자 {eights}개"),
            draw.legend({"focus": "지금 보는 정점", "mark": "찾아낸 정점"}),
            step=step,
        )
