from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "abaabaab"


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
