from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7 1 2\n5\n3\n8\n1\n4\n7\n2\n2 2 7\n1 3 2\n2 2 7"


def blocks(tree: list[int], tones: dict[int, str]) -> draw.Canvas:
    """노드를 맡은 구간만큼 넓게 그린다. 위의 작은 수가 노드 번호다."""
    picture = draw.Canvas(328, 192, f"1번 노드부터 차례로 {tree[1:]}.")
    for i in range(1, len(tree)):
        depth = i.bit_length() - 1
        width = 328 / 2**depth
        x, y = (i - 2**depth) * width, 14 + 44 * depth
        picture.rect(
            x + 2, y, width - 4, 26, tones.get(i, "plain"), label=tree[i]
        )
        picture.text(x + width / 2, y - 8, i, "muted", size=10)
    for b in range(1, 8):
        picture.text(41 * b - 20.5, 184, f"{b}번째", size=11)
    return picture


def summing() -> Iterator[Frame]:
    taken: list[int] = []
    for step in trace(
        "solution.py", EXAMPLE, before="take", after="take", returns="query"
    ):
        left, right, tree = step["left"], step["right"], step["tree"]
        if step.event == "before":
            ends = {left, right}
            caption = (
                "남은 노드를 둘씩 묶어 부모로 올라간다."
                if taken
                else f"{step['b']}번째부터 {step['c']}번째까지의 잎이다."
            ) + f" left는 {left}번, right는 {right}번 노드다."
        elif step.event == "after":
            new = sorted(ends - set(range(left, right + 1)))
            taken += new
            names = "과 ".join(f"{i}번" for i in new)
            caption = f"{names} 노드는 형제가 남은 구간 밖이라 지금 더한다."
        else:
            caption = f"남은 노드가 없다. 노드 {len(taken)}개로 구간을 덮었다."
        tones = dict.fromkeys(range(left, right + 1), "focus")
        terms = " + ".join(str(tree[i]) for i in taken)
        yield Frame(
            caption,
            blocks(tree, tones | dict.fromkeys(taken, "done")),
            draw.legend({"focus": "남은 구간", "done": "더한 노드"}),
            draw.label(f"total = {terms and terms + ' = '}{step['total']}"),
            step=step,
        )
        if step.event == "return":
            return


def updating() -> Iterator[Frame]:
    path: dict[int, str] = {}
    for step in trace("solution.py", EXAMPLE, after=["write", "repair"]):
        i, tree = step["i"], step["tree"]
        if step.name == "write":
            caption = f"{step['b']}번째 수의 잎인 {i}번 노드에 새 값을 적는다."
        else:
            caption = (
                f"{i}번 노드를 두 자식으로 다시 계산한다. "
                f"{tree[2 * i]} + {tree[2 * i + 1]} = {tree[i]}."
            )
        stale = {i >> up: "bad" for up in range(1, i.bit_length())}
        yield Frame(
            caption,
            blocks(tree, path | stale | {i: "focus"}),
            draw.legend(
                {"focus": "방금 고침", "done": "고침", "bad": "고칠 노드"}
            ),
            step=step,
        )
        path[i] = "done"
