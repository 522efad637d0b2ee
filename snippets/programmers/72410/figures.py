from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

PER_ROW = 12
RULES = {
    "lower": "대문자를 소문자로 바꾼다.",
    "keep": "쓸 수 없는 글자를 지운다.",
    "merge": "이어진 마침표를 하나로 줄인다.",
    "trim": "양 끝의 마침표를 지운다.",
    "fill": "비어 있으면 a를 넣는다.",
    "cut": "15글자까지만 남기고, 끝이 마침표면 지운다.",
    "pad": "3글자가 될 때까지 마지막 글자를 붙인다.",
}


def letters(s: str, marked: list[int], tone: str, title: str) -> draw.Canvas:
    if not s:
        return draw.label(f"{title}: 빈 문자열")
    rows = [s[i : i + PER_ROW] for i in range(0, len(s), PER_ROW)]
    tones = {divmod(i, PER_ROW): tone for i in marked}
    return draw.grid(rows, tones, title=title, cell=26)


def removed(before: str, after: str) -> list[int]:
    """before에서 지우면 after가 되는 자리들."""
    gone: list[int] = []
    for i, letter in enumerate(before):
        if not after.startswith(letter, i - len(gone)):
            gone.append(i)
    return gone


def stages(text: str = '".My.#.Coding_Days.27!"') -> Iterator[Frame]:
    [before] = gen.values(text)
    draw.require(len(before) <= 36, "36글자까지만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after=list(RULES))
    for number, step in enumerate(steps, 1):
        after = step["new_id" if step.name == "lower" else "answer"]
        gone, new = [], []
        if len(after) < len(before):
            gone = removed(before, after)
        else:
            new = [i for i, c in enumerate(after) if c != before[i : i + 1]]
        caption = f"{number}단계. {RULES[step.name]}"
        if after == before:
            caption += " 여기서는 바뀌는 것이 없다."
        yield Frame(
            caption,
            letters(before, gone, "bad", "전"),
            letters(after, new, "focus", "후"),
            draw.legend({"bad": "지울 글자", "focus": "새 글자"}),
            step=step,
        )
        before = after
