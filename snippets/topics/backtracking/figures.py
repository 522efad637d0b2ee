from collections.abc import Iterator

from haeseol import Frame, draw, trace


def choose_and_undo() -> Iterator[Frame]:
    steps = trace("template.py", "0 1 1 1", after=["choose", "undo"])
    paths = [tuple(step["path"]) for step in steps]
    parents = {path: path[:-1] for path in [(), *paths]}
    labels = {path: path[-1] if path else "" for path in parents}
    for at, step in enumerate(steps[:8]):
        path, x = paths[at], step["x"]
        if step.name == "undo":
            caption = f"{x}번을 빼고 표시도 지운다. 고르기 전과 같아졌다."
        elif len(path) == step["m"]:
            caption = f"{x}번을 골라 순열 하나를 완성했다: {list(path)}."
        else:
            caption = f"첫 자리에 {x}번을 고르고 썼다고 표시한다."
        if step.name == "choose" and (x,) in paths[:at]:
            caption += f" 앞에서 표시를 지웠기에 {x}번을 다시 쓸 수 있다."
        tones = {p: "plain" if p in paths[:at] else "muted" for p in parents}
        tones |= {(): "plain", path: "focus"}
        edges = {path[: i + 1]: "focus" for i in range(len(path))}
        marks = ["T" if used else "F" for used in step["used"]]
        yield Frame(
            caption,
            draw.tree(parents, tones, labels=labels, edge_tones=edges),
            draw.beside(
                draw.array(path, slots=2, title="path"),
                draw.array(marks, dict.fromkeys(path, "mark"), title="used"),
                gap=32,
            ),
            draw.legend({"focus": "지금 위치", "muted": "아직 안 간 곳"}),
            step=step,
        )


def pruning() -> Iterator[Frame]:
    # 목표가 아주 크면 아무것도 잘리지 않아 트리 전체가 나온다.
    whole = trace("template.py", "99 2 3 4 5", calls="pick")
    parents = {tuple(s["path"]): tuple(s["path"][:-1]) for s in whole}
    labels = {path: sum(path) for path in parents}
    places = {}
    leaves = [path for path in parents if path not in parents.values()]
    for path in parents:
        xs = [i for i, leaf in enumerate(leaves) if leaf[: len(path)] == path]
        places[path] = 43 * (xs[0] + xs[-1]) / 2, 58 * len(path)
    # 갈래가 몰린 오른쪽으로 루트를 옮겨 간선의 글자가 겹치지 않게 한다.
    places[()] = places[3,][0], -12
    edges = [(path[:-1], path, f"+{path[-1]}") for path in parents if path]
    tones = dict.fromkeys(parents, "muted")
    for step in trace(
        "template.py", "5 2 3 4 5", calls="pick", before=["record", "prune"]
    ):
        path, tone = tuple(step["path"]), "plain"
        if step.name == "prune":
            path, tone = (*path, step["items"][step["i"]]), "bad"
            why = "목표를 넘었다. 더 고르지도, 더 큰 수로 바꿔 보지도 않는다."
        elif step.name == "record":
            tone, why = "done", "목표와 같아 답에 담고 돌아간다."
        elif step["total"] < step["target"]:
            why = "목표보다 작으니 수를 더 골라 본다."
        else:
            continue
        tones[path] = tone
        lit = {(path[:i], path[: i + 1]): "focus" for i in range(len(path))}
        yield Frame(
            f"고른 수 {list(path)}, 합 {labels[path]}. {why}",
            draw.graph(places, edges, tones, labels=labels, edge_tones=lit),
            draw.legend(
                {"done": "답", "bad": "가지치기", "muted": "안 간 곳"}
            ),
            step=step,
        )
