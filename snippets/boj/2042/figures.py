from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7 1 2\n5\n3\n8\n1\n4\n7\n2\n2 2 7\n1 3 2\n2 2 7"


def blocks(tree: list[int], n: int, tones: dict[int, str]) -> draw.Canvas:
    """노드를 맡은 구간만큼 넓게 그린다. 위의 작은 수가 노드 번호다."""
    size = len(tree) // 2
    bottom = 44 * size.bit_length()
    alt = f"1번 노드부터 차례로 {tree[1:]}."
    picture = draw.Canvas(328, bottom + 16, alt)
    for i in range(1, len(tree)):
        depth = i.bit_length() - 1
        width = 328 / 2**depth
        x, y = (i - 2**depth) * width, 14 + 44 * depth
        picture.rect(
            x + 2, y, width - 4, 26, tones.get(i, "plain"), label=tree[i]
        )
        picture.text(x + width / 2, y - 8, i, "muted", size=10)
    for b in range(1, n + 1):
        picture.text(328 / size * (b - 0.5), bottom + 8, f"{b}번째", size=11)
    return picture


def summing(text: str = EXAMPLE) -> Iterator[Frame]:
    """입력의 첫 2번 명령을 따라간다."""
    numbers = list(map(int, text.split()))
    n = numbers[0]
    draw.require(
        n <= 8 and len(numbers) <= 200 and max(map(abs, numbers)) <= 999,
        "N이 8 이하이고 값이 세 자리 이하인 짧은 입력만 그릴 수 있습니다.",
    )
    taken: list[int] = []
    nodes: set[int] = set()
    key = draw.legend({"focus": "남은 구간", "done": "더한 노드"})
    sections = ["ends", "take", "climb"]
    for step in trace("solution.py", text, after=sections, returns="query"):
        left, right, tree = step["left"], step["right"], step["tree"]
        before, nodes = nodes, set(range(left, right + 1))
        where = f" left는 {left}번, right는 {right}번 노드다."
        if step.name == "ends":
            caption = f"{step['b']}~{step['c']}번째 수의 합을 구한다.{where}"
        elif step.name == "climb":
            if not nodes:
                continue
            caption = f"남은 노드를 둘씩 묶어 부모로 올라왔다.{where}"
        elif step.name == "take":
            new = sorted(before - nodes)
            taken += new
            names = "과 ".join(f"{i}번" for i in new)
            caption = (
                f"{names} 노드는 함께 묶을 형제가 없어 지금 더한다."
                if new
                else "모두 형제와 짝이 맞아서 이 층에서는 더하지 않는다."
            )
        else:
            caption = f"남은 노드가 없다. 노드 {len(taken)}개로 구간을 덮었다."
        tones = dict.fromkeys(nodes, "focus") | dict.fromkeys(taken, "done")
        terms = " + ".join(str(tree[i]) for i in taken).replace("+ -", "- ")
        working = f"{terms} = " if len(taken) > 1 else ""
        total = draw.label(f"total = {working}{step['total']}")
        yield Frame(caption, blocks(tree, n, tones), key, total, step=step)
        if step.event == "return":
            return


def updating() -> Iterator[Frame]:
    path: dict[int, str] = {}
    for step in trace("solution.py", EXAMPLE, after=["write", "repair"]):
        i, tree = step["i"], step["tree"]
        if step.name == "write":
            caption = f"{step['b']}번째 수가 든 {i}번 노드에 새 값을 저장한다."
        else:
            caption = (
                f"{i}번 노드를 두 자식으로 다시 계산한다. "
                f"{tree[2 * i]} + {tree[2 * i + 1]} = {tree[i]}."
            )
        stale = {i >> up: "bad" for up in range(1, i.bit_length())}
        yield Frame(
            caption,
            blocks(tree, step["n"], path | stale | {i: "focus"}),
            draw.legend(
                {"focus": "방금 고침", "done": "고침", "bad": "고칠 노드"}
            ),
            step=step,
        )
        path[i] = "done"
