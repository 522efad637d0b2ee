from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3 5 9\n10110\n0"


def as_set() -> Iterator[Frame]:
    [step] = trace("template.py", EXAMPLE, returns="members")
    mask, chosen = step["mask"], step.value
    canvas = draw.Canvas(320, 96, f"{mask:05b}의 켜진 비트는 {chosen}.")
    for y, name in (14, "원소"), (52, "비트"), (86, "자릿값"):
        canvas.text(0, y, name, size=12, anchor="start")
    for i in range(5):
        x, tone = 284 - 50 * i, "focus" if i in chosen else "muted"
        canvas.circle(x, 14, 13, tone, label=i)
        canvas.rect(x - 22, 36, 44, 32, tone, label=mask >> i & 1, size=15)
        canvas.text(x, 86, 1 << i, tone)
    total = " + ".join(str(1 << i) for i in reversed(chosen))
    names = ", ".join(map(str, chosen))
    yield Frame(f"집합 {{{names}}}의 마스크는 {total} = {mask}이다.", canvas)


def growing_sums() -> Iterator[Frame]:
    for step in trace("template.py", EXAMPLE, after="extend"):
        mask, rest, top = step["mask"], step["rest"], step["top"]
        values, sums = step["values"], step["sums"]
        yield Frame(
            f"{mask:03b}에서 {top}번 원소를 빼면 {rest:03b}이다. "
            f"합은 {sums[rest]} + {values[top]} = {sums[mask]}.",
            draw.array(values, {top: "done"}, title="values"),
            draw.array(
                [total if i <= mask else None for i, total in enumerate(sums)],
                {mask: "focus", rest: "mark"},
                title="sums",
                labels=[f"{i:03b}" for i in range(len(sums))],
                cell=40,
            ),
            draw.legend(
                {"focus": "mask", "mark": "rest", "done": "더하는 값"}
            ),
            step=step,
        )


def counting_down() -> Iterator[Frame]:
    steps = trace("template.py", EXAMPLE, before="shrink", after="shrink")
    for before, after in zip(steps[::2], steps[1::2]):
        mask, old, new = before["mask"], before["sub"], after["sub"]
        outside = {i: "muted" for i in range(5) if not mask >> i & 1}
        stray = {i: "bad" for i in outside if (old - 1) >> i & 1}
        kept = {i: "focus" for i in range(5) if new >> i & 1}
        rows = [
            ("sub", draw.bits(old, 5, outside)),
            ("sub - 1", draw.bits(old - 1, 5, outside | stray)),
            (f"& {mask:05b}", draw.bits(new, 5, outside | kept)),
        ]
        canvas = draw.Canvas(250, 154)
        for r, (name, bits) in enumerate(rows):
            canvas.text(0, 54 * r + 31, name, anchor="start")
            canvas.place(bits, 80, 54 * r)
        yield Frame(
            f"{old:05b}에서 1을 빼고 mask 밖의 비트를 지우면 {new:05b}이다.",
            canvas,
            draw.legend(
                {"muted": "mask 밖", "bad": "지울 비트", "focus": "남은 원소"}
            ),
            step=after,
        )
