from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "4 3"


def choices(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split())
    draw.require(
        n <= 4 or m == 1 or (n, m) == (5, 2),
        "갈래가 많아 그릴 수 없습니다. N을 4 이하로 줄이세요.",
    )
    steps = trace("solution.py", text, before="record", returns="extend")
    paths = sorted({tuple(step["path"]) for step in steps})
    parents = {path: path[:-1] for path in paths}
    labels = {path: path[-1] if path else "" for path in paths}
    key = {"done": "완성", "bad": "막다른 곳", "muted": "안 간 곳"}
    tones = dict.fromkeys(paths, "muted")
    for step in steps:
        path = tuple(step["path"])
        if step.name == "record":
            tone, told = "done", f"{m}개를 다 골랐으므로 답에 적는다."
        elif len(path) < m and step["start"] > n:
            tone = "bad"
            told = f"{m - len(path)}개가 모자라는데 더 큰 수가 없어 돌아간다."
        else:
            continue
        tones |= {path[:i]: "plain" for i in range(len(path))} | {path: tone}
        lit = {path[: i + 1]: "focus" for i in range(len(path))}
        yield Frame(
            f"고른 수는 {list(path)}이다. {told}",
            draw.tree(parents, tones, labels=labels, edge_tones=lit),
            draw.legend(key),
            step=step,
        )
