from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6 6\n0 1\n2 1\n3 4\n4 2\n5 0\n1 4"


def merging() -> Iterator[Frame]:
    steps = trace("template.py", EXAMPLE, calls="union", returns="union")
    key = draw.legend({"solid": "루트", "focus": "부모가 바뀜"})
    for old, step in zip(steps[::2], steps[1::2]):
        before, sets = old["self"], step["self"]
        big, small = step["big"], step["small"]
        moved = [
            x for x, up in enumerate(sets.parent) if up != before.parent[x]
        ]
        caption = f"union({step['a']}, {step['b']}): "
        if step.value:
            caption += (
                f"{before.size[small]}개짜리 트리의 루트 {small}번을 "
                f"{before.size[big]}개짜리 트리의 루트 {big}번 아래에 붙인다."
            )
        else:
            caption += (
                f"루트가 둘 다 {big}번이라 합칠 것이 없다. "
                f"루트를 찾는 동안 {moved[0]}번의 경로가 압축되었다."
            )
        parents = dict(enumerate(sets.parent))
        tones = {x: "solid" for x in parents if parents[x] == x}
        tones |= dict.fromkeys(moved, "focus")
        trees = draw.tree(parents, tones, upward=True)
        area = draw.Canvas(300, 130)
        area.place(trees, (area.width - trees.width) / 2, 0)
        count = draw.label(f"집합의 수: {sets.count}")
        yield Frame(caption, area, key, count, step=step)
