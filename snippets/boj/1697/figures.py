from collections.abc import Iterator
from itertools import pairwise

from haeseol import Frame, draw, trace

N, K = 3, 11


def parents(file: str) -> dict[int, int]:
    """수마다 그 수를 큐에 넣은 수."""
    found = {N: N}
    for step in trace(file, f"{N} {K}", after="visit"):
        for y in step["queue"]:
            found.setdefault(y, step["x"])
    return found


def search_tree() -> Iterator[Frame]:
    tree, known = parents("solution.py"), [N]
    key = draw.legend(
        {"focus": "꺼낸 수", "mark": "큐에 든 수", "done": "끝난 수"}
    )
    for step in trace("solution.py", f"{N} {K}", after="visit"):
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
