from collections.abc import Iterator

from haeseol import Frame, Step, draw, trace

EXAMPLE = "2 5 3 9 6 7\n1\n5 2\n1"


def frame(caption: str, step: Step, at: int) -> Frame:
    heap, tones = step["heap"], {at: "focus"}
    tree = draw.Canvas(280, 136, f"힙 {heap}.")
    xs = [140, 70, 210, 35, 105, 175, 245]
    places = [(x, 48 * (i + 1).bit_length() - 30) for i, x in enumerate(xs)]
    for i in range(1, len(heap)):
        tree.line([places[(i - 1) // 2], places[i]])
    for i, value in enumerate(heap):
        x, y = places[i]
        tree.circle(x, y, 15, tones.get(i, "plain"), label=value)
        tree.text(x - 24, y - 6, i, "muted", size=11)
    return Frame(caption, tree, draw.array(heap, tones, slots=7), step=step)


def rising() -> Iterator[Frame]:
    first, *steps = trace(
        "template.py", EXAMPLE, before="rise", after=["append", "rise"]
    )
    caption = f"새 수({first['x']})를 맨 끝에 붙인다. 아직 부모보다 작다."
    yield frame(caption, first, first["i"])
    for before, step in zip(steps[::2], steps[1::2]):
        parent = before["heap"][step["up"]]
        caption = f"{step['x']} < {parent}이므로 부모와 자리를 바꿨다."
        if step["i"] == 0:
            caption += " 루트에 닿았으니 끝이다."
        yield frame(caption, step, step["i"])


def sinking() -> Iterator[Frame]:
    call, filled, *steps = trace(
        "template.py",
        "1 3 5 6 4 7\n8\n5 2\n1",
        calls="pop",
        before="sink",
        after=["fill", "sink"],
    )
    yield frame(f"루트의 최솟값({call['heap'][0]})을 꺼내려 한다.", call, 0)
    moving = filled["heap"][0]
    yield frame(f"빈 루트를 맨 끝의 수({moving})로 메웠다.", filled, 0)
    for before, step in zip(steps[::2], steps[1::2]):
        left, right = before["heap"][before["c"] : before["c"] + 2]
        caption = f"두 자식({left}, {right}) 중 작은 쪽과 자리를 바꿨다."
        if step is steps[-1]:
            caption += " 더는 자식이 없으니 끝이다."
        yield frame(caption, step, step["i"])
