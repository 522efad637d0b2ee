from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "abaabaab"


def filling(text: str = "aabaaa") -> Iterator[Frame]:
    n = len(text)
    draw.require(2 <= n <= 10, "2자 이상 10자 이하일 때만 그릴 수 있습니다.")
    key = draw.legend({"done": "늘려 볼 경계", "focus": "같음", "bad": "다름"})
    for step in trace("template.py", text, before="shrink", after="record"):
        i, k, fail = step["i"], step["k"], step["fail"]
        grown = step.name == "record" and k > 0
        old = k - grown
        caption = f"길이 {old}의 경계를 늘려 본다. {old}번과 {i}번 글자가 "
        if step.name == "shrink":
            caption += f"다르다. 다음 후보는 fail[{k - 1}] = {fail[k - 1]}."
        else:
            caption += f"{'같으' if grown else '다르'}므로 fail[{i}] = {k}."
        tones = ["done"] * old + ["focus" if grown else "bad"]
        known = fail[: i + (step.name == "record")]
        yield Frame(
            caption,
            draw.array(text, dict(enumerate(tones)), title="앞부분"),
            draw.array(text, dict(enumerate(tones, i - old)), title="뒷부분"),
            draw.array(known, title="fail", labels=(), slots=n),
            key,
            step=step,
        )


def borders() -> Iterator[Frame]:
    n = length = len(EXAMPLE)
    for step in trace("template.py", EXAMPLE, after="border"):
        k, shift = step["k"], step["found"][-1]
        upper = draw.array(
            EXAMPLE, dict.fromkeys(range(shift, n), "focus"), cell=21
        )
        lower = draw.array(
            EXAMPLE, dict.fromkeys(range(k), "focus"), labels=(), cell=21
        )
        rows = draw.Canvas(2 * upper.width, 84)
        rows.place(upper, 0, 0)
        rows.place(lower, 21 * shift, 52)
        caption = f"fail[{length - 1}] = {k}이므로 {shift}칸 민다. " + (
            f"겹친 {k}글자가 같다."
            if k
            else "겹치는 글자가 없다. 여기서 끝난다."
        )
        table = draw.array(step["fail"], {length - 1: "mark"}, title="fail")
        key = draw.legend({"focus": "경계", "mark": "읽은 칸"})
        yield Frame(caption, rows, table, key, step=step)
        length = k
