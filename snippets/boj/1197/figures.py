from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 7\n1 2 3\n1 3 -2\n2 3 4\n2 4 7\n3 4 8\n3 5 6\n4 5 1"
PLACES = {1: (0, 55), 2: (90, 0), 3: (90, 110), 4: (230, 0), 5: (230, 110)}


def choosing() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, after="consider")
    ordered = steps[0]["ordered"]
    key = draw.legend(
        {"solid": "고른 간선", "bad": "버린 간선", "focus": "양 끝"}
    )
    weights = [weight for _, _, weight in ordered]
    names = [f"{a}–{b}" for a, b, _ in ordered]
    tones: dict[int, str] = {}
    yield Frame(
        "간선을 가중치 순으로 늘어놓았다. 아직은 정점마다 따로 한 덩어리다.",
        draw.graph(PLACES, ordered),
        draw.array(weights, labels=names, cell=40),
        key,
        draw.label("가중치의 합: 0"),
    )
    for i, step in enumerate(steps):
        a, b = step["a"], step["b"]
        if step["root_a"] != step["root_b"]:
            tones[i] = "solid"
            caption = f"{a}번과 {b}번은 서로 다른 덩어리에 있으므로 잇는다."
        else:
            tones[i] = "bad"
            caption = (
                f"{a}번과 {b}번은 고른 간선들로 이미 이어져 있으므로 버린다."
            )
        yield Frame(
            f"가중치 {step['weight']}: {caption}",
            draw.graph(
                PLACES,
                ordered,
                {a: "focus", b: "focus"},
                edge_tones={ordered[j]: tone for j, tone in tones.items()},
            ),
            draw.array(weights, tones, labels=names, cell=40),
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
    yield Frame(
        f"S 밖으로 나가는 간선의 가중치는 {weights}이고, e가 가장 가볍다.",
        draw.graph(
            PLACES, edges, dict.fromkeys(side, "mark"), edge_tones=tones
        ),
        draw.legend(
            {"mark": "덩어리 S", "solid": "고른 간선", "focus": "간선 e"}
        ),
    )
