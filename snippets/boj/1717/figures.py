from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 7\n0 0 1\n0 2 3\n1 1 3\n0 1 3\n0 4 5\n1 1 3\n1 1 4"
CHAIN = "4 5\n0 3 4\n0 2 3\n0 1 2\n0 0 1\n1 4 0"


def trees(parent: list[int], tones: dict[int, str]) -> draw.Canvas:
    return draw.tree(dict(enumerate(parent)), tones, upward=True)


def forest(
    parent: list[int], tones: dict[int, str], height: float
) -> draw.Canvas:
    """트리의 모양이 바뀌어도 아래의 배열은 제자리에 있게 그린다."""
    picture, area = trees(parent, tones), draw.Canvas(340, height)
    area.place(picture, (area.width - picture.width) / 2, 0)
    return draw.stack(area, draw.array(parent, tones, title="parent"))


def commands(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(
        n <= 7 and m <= 15, "n이 7 이하, m이 15 이하일 때만 그릴 수 있습니다."
    )
    steps = trace("solution.py", text, after=["merge", "answer"])
    height = max(trees(step["parent"], {}).height for step in steps)
    key = draw.legend({"focus": "찾은 루트", "mark": "경로 압축"})
    old = list(range(n + 1))
    yield Frame(
        "처음에는 모든 원소가 자기 자신을 부모로 둔 루트다.",
        forest(old, {}, height),
        key,
    )
    for step in steps:
        a, b, root_a, root_b, parent = (
            step[x] for x in ("a", "b", "root_a", "root_b", "parent")
        )
        caption = f"명령 {step['kind']} {a} {b}: "
        if root_a == root_b:
            caption += f"루트가 둘 다 {root_a}번이므로 "
        else:
            caption += f"루트가 {root_a}번과 {root_b}번으로 다르므로 "
        if step.name == "answer":
            caption += f"{step['answers'][-1]}."
        elif root_a == root_b:
            caption += "합칠 것이 없다."
        else:
            top, moved = sorted([root_a, root_b])
            caption += f"{moved}번을 {top}번 아래에 붙인다."
        lifted = [x for x, up in enumerate(old) if up not in (x, parent[x])]
        if lifted:
            names = ", ".join(f"{x}번" for x in lifted)
            caption += f" 찾는 김에 {names}을 루트에 바로 달았다(경로 압축)."
        tones = dict.fromkeys(lifted, "mark")
        tones |= dict.fromkeys([root_a, root_b], "focus")
        yield Frame(caption, forest(parent, tones, height), key, step=step)
        old = parent


def compression() -> Iterator[Frame]:
    steps = trace("solution.py", CHAIN, after=["climb", "lift"])
    start = next(i for i, step in enumerate(steps) if step.name == "lift")
    first = steps[start - 1]
    root = first["root"]
    key = draw.legend({"solid": "루트", "focus": "방금 옮긴 원소"})
    yield Frame(
        f"{first['x']}번에서 한 칸씩 올라가 루트 {root}번을 찾았다.",
        forest(first["parent"], {root: "solid"}, 226),
        key,
        step=first,
    )
    for step in steps[start:]:
        if step.name != "lift":
            break
        x, above = step["x"], step["above"]
        if above != root:
            yield Frame(
                f"{x}번의 부모를 {above}번에서 루트로 바꾼다. "
                f"이제 {x}번에서는 한 걸음이면 된다.",
                forest(step["parent"], {root: "solid", x: "focus"}, 226),
                key,
                step=step,
            )
