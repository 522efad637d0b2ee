from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "cor<<at\n{[]([)]}\n2 5 7 4 6 3"


def pile(stack: list[str]) -> draw.Canvas:
    picture = draw.Canvas(80, 116, f"바닥부터 {' '.join(stack)}.")
    picture.line([(10, 4), (10, 96), (70, 96), (70, 4)])
    picture.text(40, 108, "스택", size=12)
    for level, char in enumerate(stack):
        tone = "mark" if level == len(stack) - 1 else "plain"
        picture.rect(14, 66 - 29 * level, 52, 26, tone, label=char, size=15)
    return picture


def backspace() -> Iterator[Frame]:
    key = draw.legend({"focus": "누른 키", "mark": "맨 위"})
    earlier: list[str] = []
    for i, step in enumerate(trace("template.py", EXAMPLE, after="press")):
        stack = step["stack"]
        if len(stack) > len(earlier):
            caption = f"글자 {stack[-1]} 하나를 맨 위에 넣는다."
        else:
            caption = (
                f"백스페이스다. 맨 위에 있던 {earlier[-1]} 하나를 꺼낸다."
            )
        caption += f" 화면: {''.join(stack)}"
        earlier = stack
        tones = dict.fromkeys(range(i), "muted") | {i: "focus"}
        row = draw.array(step["keys"], tones, labels=())
        yield Frame(caption, row, pile(stack), key, step=step)


def nesting() -> Iterator[Frame]:
    steps = trace("template.py", EXAMPLE, before="read", after="read")
    for i, (before, step) in enumerate(zip(steps[::2], steps[1::2])):
        stack, char, tone = step["stack"], step["char"], "focus"
        if len(stack) > len(before["stack"]):
            caption = f"여는 괄호다. 짝이 될 {stack[-1]} 기호를 쌓는다."
        elif len(stack) < len(before["stack"]):
            caption = "맨 위에서 기다리던 괄호가 나왔다. 꺼낸다."
        else:
            tone = "bad"
            caption = (
                f"{stack[-1]} 차례에 {char} 기호가 나왔다. 스택 안에 있더라도 "
                "맨 위가 아니면 닫을 수 없으므로 실패다."
            )
        tones = dict.fromkeys(range(i), "muted") | {i: tone}
        row = draw.array(step["text"], tones, labels=())
        key = draw.legend({"focus": "지금", "mark": "맨 위", "bad": "어긋남"})
        yield Frame(caption, row, pile(stack), key, step=step)


def candidates() -> Iterator[Frame]:
    earlier: list[int] = []
    for step in trace("template.py", EXAMPLE, after="visit"):
        a, i, stack, found = (step[x] for x in ("a", "i", "stack", "found"))
        dropped = [str(a[j]) for j in reversed(earlier) if j not in stack]
        earlier = stack
        picture = draw.Canvas(40 * len(a), 114, f"높이가 {a}인 막대.")
        for j, x in enumerate(a[: i + 1]):
            tone = "focus" if j == i else "mark" if j in stack else "muted"
            picture.rect(40 * j + 6, 112 - 15 * x, 28, 15 * x, tone, label=x)
        caption = f"새 수는 {a[i]}. "
        if dropped:
            caption += f"그 이상인 후보({', '.join(dropped)})를 버린다. "
        if found[-1] < 0:
            caption += "후보가 없으므로 답은 -1이다."
        else:
            caption += f"맨 위의 {found[-1]}번이 더 작으므로 답이다."
        answers = draw.array(found, slots=len(a), cell=40)
        key = {"focus": "지금", "mark": "스택에 있음", "muted": "버림"}
        both = draw.stack(picture, answers, gap=2)
        yield Frame(caption, both, draw.legend(key), step=step)
