from collections.abc import Iterator

from haeseol import Frame, Step, draw, trace

EXAMPLE = "1\n5 5\n1 9 2 4 3\n1 2\n1 3\n2 4\n3 5\n5 4\n4"
KEY = {"focus": "꺼낸 건물", "mark": "큐에 있음", "done": "계산 끝"}


def describe(step: Step, old: list[int]) -> str:
    """건물 하나를 처리한 결과. old는 그 전의 시작 시각이다."""
    u, start = step["u"], step["start"]
    total = f"{start[u]} + {step['cost'][u]} = {step['finish'][u]}"
    caption = f"{u}번은 {total}에 완성된다."
    if u == step["w"]:
        caption += " 목표 건물이므로 이것이 답이다."
    for v in dict.fromkeys(step["graph"][u]):
        if start[v] > old[v]:
            caption += f" {v}번의 시작을 {start[v]}까지 미룬다."
        else:
            caption += f" {v}번의 시작은 이미 {start[v]}이므로 그대로다."
    return caption


def building(text: str = EXAMPLE) -> Iterator[Frame]:
    rows = [line.split() for line in text.splitlines()]
    t, at = int(rows[0][0]), 1
    for _ in range(t):
        n, k = map(int, rows[at])
        draw.require(
            t <= 3 and n <= 6 and k <= 10,
            "T가 3 이하, N이 6 이하, K가 10 이하일 때만 그릴 수 있습니다.",
        )
        at += k + 3
    test = 0
    old: list[int] = []
    done: dict[int, str] = {}
    for step in trace("solution.py", text, after=["seed", "build"]):
        cost, start, rules = step["cost"], step["start"], step["rules"]
        places = draw.spread(range(1, step["n"] + 1))
        tones = dict.fromkeys(step["ready"], "mark")
        lit = {}
        if step.name == "seed":
            test, done = test + 1, {}
            caption = f"{test}번째 테스트. " if t > 1 else ""
            caption += "선행 건물이 없는 건물을 모두 큐에 넣는다."
        else:
            u = step["u"]
            caption = describe(step, old)
            tones |= done | {u: "focus"}
            lit = {(u, v): "focus" for v in step["graph"][u]}
            done[u] = "done"
        old = start
        finish = [step["finish"][v] if v in done else None for v in places]
        table = draw.grid(
            [cost[1:], start[1:], finish],
            {(2, v - 1): tones[v] for v in done},
            row_labels=["cost", "start", "finish"],
            col_labels=places,
        )
        edges = dict.fromkeys(map(tuple, rules))
        graph = draw.graph(places, edges, tones, directed=True, edge_tones=lit)
        yield Frame(caption, graph, table, draw.legend(KEY), step=step)
