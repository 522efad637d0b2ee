from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n7 4 2 2 5 8 3"


def bars(a: list[int], tones: dict[int, str]) -> draw.Canvas:
    picture = draw.Canvas(38 * len(a), 124, f"높이가 {a}인 막대.")
    for i, x in enumerate(a):
        tone = tones.get(i, "plain")
        picture.rect(38 * i + 7, 122 - 14 * x, 24, 14 * x, tone, label=x)
    return picture


def sight() -> Iterator[Frame]:
    [step] = trace("solution.py", EXAMPLE, returns="next_greater")
    a, picture = step["a"], bars(step["a"], {})
    for pop in trace("solution.py", EXAMPLE, before="resolve"):
        left, right = pop["stack"][-1], pop["i"]
        # 높이가 같은 막대의 화살표가 겹치지 않게 조금 띄운다.
        y = 117 - 14 * a[left] - 9 * a[left + 1 : right].count(a[left])
        x = 38 * left + 19
        corner = [(x, 122 - 14 * a[left]), (x, y), (38 * right + 6, y)]
        picture.line(corner, "focus", arrow=True, width=1.5)
    yield Frame(
        "막대 바로 위에서 오른쪽을 볼 때 처음 부딪히는 막대가 오큰수다.",
        picture,
        draw.array(step.value, labels=(), cell=38, title="오큰수"),
    )


def staircase() -> Iterator[Frame]:
    earlier: list[int] = []
    for step in trace("solution.py", EXAMPLE, after=["resolve", "wait"]):
        a, i, stack = step["a"], step["i"], step["stack"]
        if step.name == "resolve":
            top = earlier[-1]
            caption = f"{a[top]} < {a[i]}이므로 맨 위의 {top}번을 꺼내고 "
            caption += "그 자리에 답을 적는다."
        elif earlier:
            sign = "=" if a[earlier[-1]] == a[i] else ">"
            caption = f"{a[earlier[-1]]} {sign} {a[i]}이므로 맨 위를 꺼낼 수 "
            caption += f"없다. {i}번을 쌓는다."
        else:
            caption = f"스택이 비어 있다. {i}번을 쌓는다."
        if stack[-1:] == [len(a) - 1]:
            caption += " 끝까지 남은 위치의 답은 -1이다."
        earlier = stack
        tones = {j: "done" if j < i else "muted" for j in range(len(a))}
        tones |= dict.fromkeys(stack, "mark") | {i: "focus"}
        known = [x if x > 0 else None for x in step["answer"]]
        if i == len(a) - 1:
            known = step["answer"]
        key = {"focus": "지금", "mark": "기다림", "done": "답을 찾음"}
        yield Frame(
            caption,
            draw.stack(bars(a, tones), draw.array(known, cell=38), gap=2),
            draw.array(
                stack, labels=(), slots=4, title="스택 (오른쪽이 맨 위)"
            ),
            draw.legend(key),
            step=step,
        )
