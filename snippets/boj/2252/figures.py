from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6 5\n4 1\n4 3\n2 5\n5 1\n1 3"
# 어느 두 정점을 이어도 다른 정점을 가리지 않는 자리다.
PLACES = [(200, 0), (0, 50), (290, 50), (130, 105), (80, 0), (40, 105)]


def lining_up(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(
        n <= 6 and m <= 10, "N이 6 이하, M이 10 이하일 때만 그릴 수 있습니다."
    )
    places = dict(enumerate(PLACES[:n], 1))
    key = draw.legend(
        {"focus": "방금 세움", "mark": "큐에 있음", "done": "이미 세움"}
    )
    for step in trace("solution.py", text, after=["seed", "place"]):
        ready, order, pairs = list(step["ready"]), step["order"], step["pairs"]
        tones = dict.fromkeys(ready, "mark") | dict.fromkeys(order, "done")
        if order:
            student = step["student"]
            tones[student] = "focus"
            caption = f"{student}번을 세운다."
            for later in dict.fromkeys(step["behind"][student]):
                left = step["indegree"][later]
                caption += f" {later}번은 " + (
                    f"들어오는 화살표가 {left}개 남았다."
                    if left
                    else "더 기다릴 사람이 없어 큐에 들어간다."
                )
            if not step["behind"][student]:
                caption += " 이 학생을 기다리던 사람은 없다."
        else:
            caption = "들어오는 화살표가 없는 학생을 모두 큐에 넣는다."
        graph = draw.graph(
            places,
            pairs,
            tones,
            directed=True,
            notes={v: step["indegree"][v] for v in places if v not in order},
            edge_tones={pair: "muted" for pair in pairs if pair[0] in order},
        )
        rows = draw.beside(
            draw.array(ready, title="큐", labels=(), slots=n - 1, cell=28),
            draw.array(order, title="줄", labels=(), slots=n, cell=28),
        )
        yield Frame(caption, graph, rows, key, step=step)


def all_forward() -> Iterator[Frame]:
    [step] = trace("solution.py", EXAMPLE, returns="line_up")
    x = {student: 20 + 54 * i for i, student in enumerate(step.value)}
    picture = draw.Canvas(
        310, 110, "학생을 줄 순서대로 놓고 조건을 화살표로 그렸다."
    )
    for a, b in step["pairs"]:
        if x[b] - x[a] == 54:
            picture.line([(x[a] + 15, 60), (x[b] - 15, 60)], arrow=True)
        else:
            # 겹치지 않도록 첫 학생의 화살표는 아래로 돌린다.
            side = -1 if a == step.value[0] else 1
            y, bend = 60 - 15 * side, side * (x[b] - x[a]) / 6
            picture.arc((x[a], y), (x[b], y), bend)
    for student, place in x.items():
        picture.circle(place, 60, 14, label=student)
    yield Frame("화살표가 모두 왼쪽에서 오른쪽으로 향한다.", picture)
