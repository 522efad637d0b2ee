from collections.abc import Iterator

from haeseol import Frame, Step, draw, trace

EXAMPLE = "abababaababaa\nababaa"
KEY = {"done": "맞은 부분", "focus": "이번에 맞음", "bad": "어긋남"}


def aligned(step: Step, name: str, k: int, tone: str | None) -> draw.Canvas:
    """위 줄의 i번 칸 앞까지 패턴의 k글자가 맞은 모습."""
    top, pattern, i = step[name], step["pattern"], step["i"]
    if step.name == "found":
        i += 1
    upper = dict.fromkeys(range(i - k, i), "done") | (
        {i: tone} if tone else {}
    )
    lower = {place - (i - k): shade for place, shade in upper.items()}
    cell = 24 if name == "text" else 27
    picture = draw.Canvas(20 + cell * (13 if name == "text" else 11), 84)
    picture.text(6, 31, "T" if name == "text" else "P")
    picture.text(6, 67, "P")
    picture.place(draw.array(top, upper, cell=cell), 18, 0)
    below = draw.array(pattern, lower, labels=(), cell=cell)
    picture.place(below, 18 + (i - k) * cell, 52)
    return picture


def searching() -> Iterator[Frame]:
    steps = trace(
        "solution.py",
        EXAMPLE,
        before="slide",
        after=["slide", "extend", "found"],
    )
    first = next(n for n, step in enumerate(steps) if step.name == "slide")
    old = 0
    for step in steps[first:-1]:
        i, k, used = step["i"], step["k"], {}
        if step.event == "before":
            rows = aligned(step, "text", k, "bad")
            caption = f"{k}글자까지 맞았는데 T의 {i}번 칸에서 어긋났다."
        elif step.name == "extend":
            rows = aligned(step, "text", k - 1, "focus")
            caption = f"T의 {i}번 칸이 맞아서 k = {k}."
            if k == step["m"]:
                caption += f" P를 찾았다. 출력할 위치는 {i - k + 2}."
        else:
            rows, used = aligned(step, "text", k, None), {old - 1: "mark"}
            caption = (
                f"k = fail[{old - 1}] = {k}이므로 P를 {old - k}칸 민다. "
                f"앞의 {k}글자는 다시 견주지 않아도 맞는다."
            )
        old = k
        table = draw.array(step["fail"], used, title="fail")
        yield Frame(caption, rows, table, draw.legend(KEY), step=step)


def building() -> Iterator[Frame]:
    for step in trace("solution.py", EXAMPLE, before="shrink", after="record"):
        i, k, fail = step["i"], step["k"], step["fail"]
        if step.name == "shrink":
            rows = aligned(step, "pattern", k, "bad")
            known, tones = fail[:i], {k - 1: "mark"}
            caption = (
                f"길이 {k}의 경계는 {i}번 칸으로 이어지지 않는다. "
                f"다음 후보의 길이는 fail[{k - 1}] = {fail[k - 1]}."
            )
        else:
            rows = aligned(
                step, "pattern", max(k - 1, 0), "focus" if k else "bad"
            )
            known, tones = fail[: i + 1], {i: "solid"}
            if k > 1:
                caption = f"{i}번 칸도 맞아 경계가 한 글자 늘어난다."
            else:
                caption = f"{i}번 칸이 첫 글자와 {'같다' if k else '다르다'}."
            caption += f" fail[{i}] = {k}."
        table = draw.array(
            known,
            tones,
            title="fail",
            labels=range(len(fail)),
            slots=len(fail),
        )
        yield Frame(caption, rows, table, draw.legend(KEY), step=step)
