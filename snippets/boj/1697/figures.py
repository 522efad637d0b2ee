from collections.abc import Iterator
from itertools import pairwise

from haeseol import Frame, draw, trace
from solution import fewest_moves

N, K = 3, 11
EXAMPLE = f"{N} {K}"
PER_ROW = 6


def levels(text: str = EXAMPLE) -> Iterator[Frame]:
    n, k = map(int, text.split())
    answer = fewest_moves(n, k)
    draw.require(answer <= 5, "답이 5 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after=["begin", "visit"])
    # 횟수마다 그 횟수의 수를 마지막으로 넣은 순간만 남긴다.
    last = {step["dist"][step["queue"][-1]]: step for step in steps}
    rows: list[tuple[int, int, list[int]]] = []
    for level, step in last.items():
        dist = step["dist"]
        new = [y for y in step["queue"] if dist[y] == level]
        for i in range(0, len(new), PER_ROW):
            rows.append((level, i, new[i : i + PER_ROW]))
        picture = draw.Canvas(334, 32 * len(rows), f"새로 만든 수: {new}.")
        for r, (moves, start, numbers) in enumerate(rows):
            if not start:
                picture.text(0, 32 * r + 16, f"{moves}번", anchor="start")
            for c, y in enumerate(numbers):
                tone = "mark" if moves == level else "done"
                picture.rect(
                    32 + 50 * c,
                    32 * r + 2,
                    48,
                    28,
                    "focus" if y == k else tone,
                    label=y,
                    size=12,
                )
        caption = f"연산 {level}번으로 처음 만들어지는 수는 {len(new)}개다."
        if not level:
            caption = "연산을 하지 않고 얻는 수는 N뿐이다."
        if k in new:
            caption = f"연산 {level}번 만에 K가 나왔으므로 여기서 멈춘다."
        key = {"mark": "새로 만든 수", "done": "먼저 만든 수", "focus": "K"}
        yield Frame(caption, picture, draw.legend(key), step=step)


def parents(file: str) -> dict[int, int]:
    """수마다 그 수를 큐에 넣은 수."""
    found = {N: N}
    for step in trace(file, EXAMPLE, after="visit"):
        for y in step["queue"]:
            found.setdefault(y, step["x"])
    return found


def search_tree() -> Iterator[Frame]:
    tree, known = parents("solution.py"), [N]
    key = draw.legend(
        {"focus": "꺼낸 수", "mark": "큐에 든 수", "done": "끝난 수"}
    )
    for step in trace("solution.py", EXAMPLE, after="visit"):
        x, dist, queue = step["x"], step["dist"], step["queue"]
        new = [y for y in queue if y not in known]
        known += new
        listed = ", ".join(map(str, new))
        caption = f"{x}의 이웃 중 처음 보는 수는 {listed}이다. "
        if K in new:
            caption += f"목표가 나왔으므로 답은 {dist[K]}이다."
        else:
            caption += f"연산 횟수를 {dist[x] + 1}번으로 적고 큐에 넣는다."
        tones = dict.fromkeys(tree, "muted") | dict.fromkeys(known, "done")
        tones |= dict.fromkeys(queue, "mark") | {x: "focus"}
        hidden = [y for y in tree if y not in known]
        picture = draw.tree(
            tree,
            tones,
            labels=dict.fromkeys(hidden, ""),
            edge_tones=dict.fromkeys(hidden, "muted")
            | dict.fromkeys(new, "focus"),
        )
        yield Frame(caption, picture, key, step=step)


def number_line(file: str, title: str, tone: str) -> draw.Canvas:
    tree, route = parents(file), [K]
    while route[0] != N:
        route.insert(0, tree[route[0]])
    picture = draw.Canvas(330, 122, f"{title}: {route}.")
    picture.text(165, 8, f"{title}: {len(route) - 1}번")
    for value in range(2, 13):
        shade = "mark" if value in (N, K) else "plain"
        picture.rect(30 * (value - 2), 62, 30, 28, shade, label=value)
    for a, b in pairwise(route):
        start, end = 30 * a - 45, 30 * b - 45
        y, side = (60, -1) if a < b else (92, 1)
        bend = min(8 + abs(b - a) * 3, 22)
        picture.arc((start - 2 * side, y), (end + 2 * side, y), bend, tone)
        name = {a - 1: "−1", a + 1: "+1"}.get(b, "×2")
        picture.text((start + end) / 2, y + side * (bend + 10), name, size=12)
    return picture


def overshoot() -> Iterator[Frame]:
    yield Frame(
        f"{N}에서 {K}까지 가는 가장 짧은 길은 "
        "목표를 한 칸 지나쳤다가 돌아온다.",
        number_line("solution.py", "K를 넘어도 될 때", "focus"),
        number_line("wrong_cap_at_k.py", "K를 넘지 못할 때", "bad"),
    )
