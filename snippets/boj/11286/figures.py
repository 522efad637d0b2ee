from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "9\n4\n-7\n2\n-4\n0\n0\n0\n0\n0"


def commands(text: str = EXAMPLE) -> Iterator[Frame]:
    n, *nums = map(int, text.split())
    draw.require(n <= 12, "N이 12 이하일 때만 그릴 수 있습니다.")
    draw.require(
        all(abs(x) < 100 for x in nums),
        "절댓값이 모두 100보다 작을 때만 그릴 수 있습니다.",
    )
    steps = trace("solution.py", text, after=["push", "pop", "empty"])
    slots = max(1, *(len(step["heap"]) for step in steps))
    for step in steps:
        x, answers = step["x"], step["answers"]
        heap = sorted(step["heap"])
        if step.name == "push":
            at = heap.index((abs(x), x))
            caption = f"새 항목은 ({abs(x)}, {x}). 나올 차례는 {at + 1}번째다."
            if (abs(x), -x) in heap:
                caption += " 절댓값이 같은 수끼리는 음수가 먼저다."
        elif step.name == "pop":
            top = answers[-1]
            caption = f"꺼낸 항목은 ({abs(top)}, {top}). "
            caption += "둘째 값인 원래 값을 출력한다."
        else:
            caption = "힙이 비어 있으므로 0을 출력한다."
        blank = [None] * (slots - len(heap))
        table = draw.grid(
            [[entry[row] for entry in heap] + blank for row in (0, 1)],
            {(0, at): "focus", (1, at): "focus"} if x else {},
            title="힙 (왼쪽이 먼저 나온다)",
            row_labels=["절댓값", "원래 값"],
        )
        printed = draw.array(
            answers,
            {} if x else {len(answers) - 1: "focus"},
            title="출력",
            labels=(),
            slots=nums.count(0),
        )
        yield Frame(
            caption, draw.label(f"명령: {x}"), table, printed, step=step
        )
