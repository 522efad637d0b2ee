from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 7\n0 0 1\n0 2 3\n1 0 2\n0 0 2\n0 4 5\n1 0 2\n1 1 4"
CHAIN = "4 5\n0 0 1\n0 1 2\n0 2 3\n0 3 4\n1 0 4"


def forest(
    parent: list[int], tones: dict[int, str], height: int
) -> draw.Canvas:
    """트리의 모양이 바뀌어도 아래의 배열은 제자리에 있게 그린다."""
    trees = draw.tree(dict(enumerate(parent)), tones, upward=True)
    area = draw.Canvas(300, height)
    area.place(trees, (area.width - trees.width) / 2, 0)
    return draw.stack(area, draw.array(parent, tones, title="parent"))


def commands() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, before="command", after="command")
    key = draw.legend({"focus": "두 원소의 루트"})
    yield Frame(
        "처음에는 모든 원소가 자기 자신을 부모로 둔 루트다.",
        forest(steps[0]["parent"], {}, 130),
        key,
    )
    for old, step in zip(steps[::2], steps[1::2]):
        a, b, root_a, root_b = (
            step[x] for x in ("a", "b", "root_a", "root_b")
        )
        caption = f"명령 {step['kind']} {a} {b}: "
        if step["kind"] == 0:
            caption += f"루트 {root_a}번을 루트 {root_b}번 아래에 붙인다."
        elif root_a == root_b:
            caption += f"루트가 둘 다 {root_a}번이므로 {step['answers'][-1]}."
        else:
            caption += f"루트가 {root_a}번과 {root_b}번으로 다르므로 "
            caption += f"{step['answers'][-1]}."
        if step["kind"] == 1 and old["parent"] != step["parent"]:
            caption += f" 찾는 김에 {a}번을 루트에 바로 달았다(경로 압축)."
        tones = dict.fromkeys([root_a, root_b], "focus")
        yield Frame(
            caption, forest(step["parent"], tones, 130), key, step=step
        )


def compression() -> Iterator[Frame]:
    steps = trace("solution.py", CHAIN, before="lift", after="lift")
    first = steps[0]
    root = first["root"]
    key = draw.legend({"solid": "루트", "focus": "방금 옮긴 원소"})
    yield Frame(
        f"{first['x']}번에서 한 칸씩 올라가 루트 {root}번을 찾았다.",
        forest(first["parent"], {root: "solid"}, 226),
        key,
    )
    for step in steps[1::2]:
        x, above = step["x"], step["above"]
        if above != root:
            yield Frame(
                f"{x}번의 부모를 {above}번에서 루트로 바꾼다. "
                f"이제 {x}번에서는 한 걸음이면 된다.",
                forest(step["parent"], {root: "solid", x: "focus"}, 226),
                key,
                step=step,
            )
