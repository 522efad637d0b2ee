from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6 6\n0 1\n2 1\n3 4\n4 2\n5 0\n1 4\n1 0"


def merging() -> Iterator[Frame]:
    steps = trace("template.py", EXAMPLE, after=["roots", "link"])
    key = draw.legend({"solid": "루트", "focus": "부모가 바뀜"})
    old, sizes = steps[0]["parent"], steps[0]["size"]
    for step in steps:
        big, small, parent = step["big"], step["small"], step["parent"]
        if step.name == "roots" and big != small:
            continue
        moved = [x for x, up in enumerate(parent) if up != old[x]]
        caption = f"{step['a']}번과 {step['b']}번을 합친다. "
        if big != small:
            caption += (
                f"{sizes[small]}개짜리 트리의 루트 {small}번을 "
                f"{sizes[big]}개짜리 트리의 루트 {big}번 아래에 붙인다."
            )
        else:
            caption += (
                f"루트가 둘 다 {big}번이라 이미 같은 집합이다. "
                f"루트를 찾는 동안 {moved[0]}번의 경로가 압축되었다."
            )
        old, sizes = parent, step["size"]
        tones = {x: "solid" for x, up in enumerate(parent) if up == x}
        tones |= dict.fromkeys(moved, "focus")
        trees = draw.tree(dict(enumerate(parent)), tones, upward=True)
        area = draw.Canvas(300, 130)
        area.place(trees, (area.width - trees.width) / 2, 0)
        row = draw.array(parent, tones, title="parent")
        yield Frame(caption, area, row, key, step=step)
