from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "abababaababaa\nababaa"
KEY = {"done": "맞은 부분", "focus": "이번에 맞음", "bad": "어긋남"}


def aligned(
    name: str, top: str, pattern: str, start: int, tones: list[str], cols: int
) -> draw.Canvas:
    """패턴을 위 줄의 start번 칸에 맞춰 놓고, 앞에서부터 tones로 칠한다."""
    cell = min(27, 322 // cols)
    picture = draw.Canvas(20 + cell * cols, 84)
    picture.text(6, 31, name)
    picture.text(6, 67, "P")
    top, pattern = top.replace(" ", "_"), pattern.replace(" ", "_")
    above = draw.array(top, dict(enumerate(tones, start)), cell=cell)
    below = draw.array(pattern, dict(enumerate(tones)), labels=(), cell=cell)
    picture.place(above, 18, 0)
    picture.place(below, 18 + start * cell, 52)
    return picture


def searching(text: str = EXAMPLE) -> Iterator[Frame]:
    top, pattern = text.split("\n")[:2]
    n, m = len(top), len(pattern)
    draw.require(
        n <= 14 and m <= 8,
        "T가 14자 이하이고 P가 8자 이하일 때만 그릴 수 있습니다.",
    )
    sections = ["slide", "extend", "found"]
    steps = trace("solution.py", text, before="slide", after=sections)
    total = len(steps[-1]["starts"])
    if steps[-1].name == "found":
        steps.pop()
    scenes, old = [], 0
    for at, step in enumerate(steps):
        i, k, used = step["i"], step["k"], {}
        last = step is steps[-1]
        if step.event == "before":
            start, tones = i - k, ["done"] * k + ["bad"]
            caption = f"{k}글자까지 맞았는데 T의 {i}번 칸에서 어긋났다."
        elif step.name != "extend":
            start, tones = i - k + (step.name == "found"), ["done"] * k
            used = {old - 1: "mark"}
            caption = f"k = fail[{old - 1}] = {k}. P를 {old - k}칸 밀었다."
            if k:
                caption += f" 앞의 {k}글자는 다시 비교하지 않아도 맞는다."
        elif k == 0:
            start, tones = i, ["bad"]
            caption = f"T의 {i}번 칸은 P의 첫 글자와 다르다. k = 0 그대로다."
        elif not last and steps[at + 1].name == "extend":
            # 연달아 맞는 글자는 한 장면으로 묶는다.
            continue
        else:
            start, tones = i + 1 - k, ["done"] * old + ["focus"] * (k - old)
            caption = f"T의 {i}번 칸까지 {k - old}글자가 새로 맞아 k = {k}."
            if k == m:
                caption += f" P를 찾았다. 출력할 위치는 {start + 1}."
        if last:
            caption += f" T를 다 읽었고, 찾은 곳은 {total}개다."
        old = k
        scenes.append((caption, start, tones, used, step))
    cols = max(n, *(scene[1] + m for scene in scenes))
    key = draw.legend(KEY | {"mark": "읽은 fail"})
    for caption, start, tones, used, step in scenes:
        rows = aligned("T", top, pattern, start, tones, cols)
        table = draw.array(step["fail"], used, title="fail")
        yield Frame(caption, rows, table, key, step=step)


def building() -> Iterator[Frame]:
    key = draw.legend(KEY | {"mark": "읽은 fail", "solid": "새로 쓴 fail"})
    for step in trace("solution.py", EXAMPLE, before="shrink", after="record"):
        i, k, fail, pattern = (step[x] for x in ("i", "k", "fail", "pattern"))
        if step.name == "shrink":
            matched, tone = k, "bad"
            known, cells = fail[:i], {k - 1: "mark"}
            caption = (
                f"길이 {k}의 경계는 {i}번 칸으로 이어지지 않는다. "
                f"다음 후보의 길이는 fail[{k - 1}] = {fail[k - 1]}."
            )
        else:
            matched, tone = max(k - 1, 0), "focus" if k else "bad"
            known, cells = fail[: i + 1], {i: "solid"}
            if k > 1:
                caption = f"{i}번 칸도 맞아 경계가 한 글자 늘어난다."
            else:
                caption = f"{i}번 칸이 첫 글자와 {'같다' if k else '다르다'}."
            caption += f" fail[{i}] = {k}."
        m, tones = len(pattern), ["done"] * matched + [tone]
        rows = aligned("P", pattern, pattern, i - matched, tones, 2 * m - 1)
        table = draw.array(
            known, cells, title="fail", labels=range(m), slots=m
        )
        yield Frame(caption, rows, table, key, step=step)
