from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 7\n1 2 3\n1 3 -2\n2 3 4\n2 4 7\n3 4 8\n3 5 6\n4 5 1"


def choosing(text: str = EXAMPLE) -> Iterator[Frame]:
    v, e, *rest = map(int, text.split())
    # 가중치가 길면 한 줄에 들어가는 칸이 적다.
    most = 10 if all(abs(x) < 1000 for x in rest) else 6
    draw.require(
        v <= 6 and e <= most,
        f"V가 6 이하, E가 {most} 이하일 때만 그릴 수 있습니다.",
    )
    places = draw.spread(range(1, v + 1))
    first, *steps = trace("solution.py", text, after=["sort", "consider"])
    ordered = first["ordered"]
    # 똑같은 간선은 하나만 그리고, 양 끝이 같은 간선은 목록에만 둔다.
    drawn = [edge for edge in dict.fromkeys(ordered) if edge[0] != edge[1]]
    key = draw.legend(
        {"solid": "고른 간선", "bad": "버린 간선", "focus": "양 끝"}
    )
    weights = [weight for _, _, weight in ordered]
    names = [f"{a}–{b}" for a, b, _ in ordered]
    tones: dict[int, str] = {}
    yield Frame(
        "간선을 가중치 순으로 늘어놓았다. 아직 고른 간선은 없다.",
        draw.graph(places, drawn),
        draw.array(weights, labels=names),
        key,
        draw.label("가중치의 합: 0"),
        step=first,
    )
    for i, step in enumerate(steps):
        a, b = step["a"], step["b"]
        tones[i] = "bad"
        if step["root_a"] != step["root_b"]:
            tones[i] = "solid"
            caption = f"{a}번과 {b}번은 다른 연결 요소에 있으므로 잇는다."
        elif a == b:
            caption = f"양 끝이 모두 {a}번이므로 버린다."
        else:
            caption = f"{a}번과 {b}번은 이미 이어져 있으므로 버린다."
        lit = {edge: tones.get(ordered.index(edge), "plain") for edge in drawn}
        yield Frame(
            f"가중치 {step['weight']}: {caption}",
            draw.graph(
                places, drawn, {a: "focus", b: "focus"}, edge_tones=lit
            ),
            draw.array(weights, tones, labels=names),
            key,
            draw.label(f"가중치의 합: {step['total']}"),
            step=step,
        )


def crossing() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, after="consider")
    edges = steps[0]["ordered"]
    *earlier, last = [
        edge for edge, s in zip(edges, steps) if s["root_a"] != s["root_b"]
    ]
    # 마지막 간선을 고르기 직전에 그 한쪽 끝과 이어져 있던 정점들.
    side = {last[0]}
    for _ in earlier:
        side |= {x for e in earlier if side & set(e[:2]) for x in e[:2]}
    across = [e for e in edges if (e[0] in side) != (e[1] in side)]
    tones = dict.fromkeys(edges, "muted") | dict.fromkeys(earlier, "solid")
    tones |= dict.fromkeys(across, "plain") | {last: "focus"}
    weights = ", ".join(str(weight) for _, _, weight in across)
    places = draw.spread(range(1, steps[0]["v"] + 1))
    yield Frame(
        f"S 밖으로 나가는 간선의 가중치는 {weights}이고, e가 가장 가볍다.",
        draw.graph(
            places, edges, dict.fromkeys(side, "mark"), edge_tones=tones
        ),
        draw.legend(
            {"mark": "연결 요소 S", "solid": "고른 간선", "focus": "간선 e"}
        ),
    )
