from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5\n3\n2\n5\n4\n1"


def moves(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 8, "n이 8 이하일 때만 그릴 수 있습니다.")
    key = draw.legend(
        {"focus": "지금 움직인 수", "mark": "꺼낼 차례", "done": "꺼낸 수"}
    )
    for step in trace(
        "solution.py", text, after=["push", "pop"], before="blocked"
    ):
        stack, target, signs = step["stack"], step["target"], step["signs"]
        at = step["sequence"].index(target)
        order = dict.fromkeys(range(at), "done") | {at: "mark"}
        pile = {}
        if step.name == "push":
            pile = {len(stack) - 1: "focus"}
            caption = f"꺼낼 수는 {target}, 방금 넣은 수는 {stack[-1]}이다. "
            if stack[-1] < target:
                caption += "더 넣어야 한다."
            else:
                caption += "넣기를 멈춘다."
        elif step.name == "pop":
            order[at] = "focus"
            caption = f"꺼낼 수({target})가 맨 위에 있었으므로 꺼낸다."
            if at == n - 1:
                caption += " 수열을 다 만들었다."
        else:
            pile = {stack.index(target): "mark", len(stack) - 1: "bad"}
            caption = (
                f"꺼낼 수는 {target}인데 맨 위의 수({stack[-1]})에 막혀 있다. "
                "모아 둔 기호를 버리고 NO만 출력한다."
            )
        yield Frame(
            caption,
            draw.array(step["sequence"], order, title="만들 수열", labels=()),
            draw.array(
                stack, pile, title="스택 (오른쪽이 맨 위)", labels=(), slots=n
            ),
            draw.label("모아 둔 기호: " + " ".join(signs)),
            key,
            step=step,
        )


def blocked() -> Frame:
    *_, last = moves("4\n1\n4\n2\n3")
    return last
