from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n7 4 2 2 5 8 3"
WIDTH, FLOOR = 38, 122


def heights(a: list[int]) -> list[float]:
    """값의 차이가 아무리 커도 대소가 보이도록, 높이는 순위로 정한다."""
    values = sorted(set(a))
    return [14 + 100 * (values.index(x) + 1) / len(values) for x in a]


def bars(a: list[int], tones: dict[int, str]) -> draw.Canvas:
    picture = draw.Canvas(WIDTH * len(a), FLOOR + 2, f"값이 {a}인 막대.")
    for i, height in enumerate(heights(a)):
        x, tone = WIDTH * i + 4, tones.get(i, "plain")
        picture.rect(x, FLOOR - height, 30, height, tone, label=a[i])
    return picture


def staircase(text: str = EXAMPLE) -> Iterator[Frame]:
    n, *numbers = map(int, text.split())
    draw.require(
        n <= 9 and max(numbers) <= 999,
        "N이 9 이하이고 수가 모두 999 이하일 때만 그릴 수 있습니다.",
    )
    key = draw.legend({"focus": "지금", "mark": "기다림", "done": "답을 찾음"})
    earlier: list[int] = []
    for step in trace("solution.py", text, after=["resolve", "wait"]):
        a, i, stack = step["a"], step["i"], step["stack"]
        if step.name == "resolve":
            top = earlier[-1]
            caption = f"{a[top]} < {a[i]}이므로 맨 위의 {top}번을 꺼내고 "
            caption += "그 자리에 답을 저장한다."
        elif earlier:
            sign = "=" if a[earlier[-1]] == a[i] else ">"
            caption = f"{a[earlier[-1]]} {sign} {a[i]}이므로 맨 위를 꺼낼 수 "
            caption += f"없다. {i}번을 쌓는다."
        else:
            caption = f"기다리는 수가 없다. {i}번을 쌓는다."
        known = [x if x > 0 else None for x in step["answer"]]
        if stack[-1:] == [n - 1]:
            caption += " 끝까지 남은 위치의 답은 -1이다."
            known = step["answer"]
        earlier = stack
        tones = {j: "done" if j < i else "muted" for j in range(n)}
        tones |= dict.fromkeys(stack, "mark") | {i: "focus"}
        yield Frame(
            caption,
            draw.stack(bars(a, tones), draw.array(known, cell=WIDTH), gap=2),
            draw.array(
                stack, labels=(), slots=4, title="스택 (오른쪽이 맨 위)"
            ),
            key,
            step=step,
        )


def sight() -> Iterator[Frame]:
    [step] = trace("solution.py", EXAMPLE, returns="next_greater")
    a, picture = step["a"], bars(step["a"], {})
    for pop in trace("solution.py", EXAMPLE, before="resolve"):
        left, right = pop["stack"][-1], pop["i"]
        x, top = WIDTH * (left + 0.5), FLOOR - heights(a)[left]
        # 높이가 같은 막대의 화살표가 겹치지 않게 조금 띄운다.
        y = top - 5 - 8 * a[left + 1 : right].count(a[left])
        corner = [(x, top), (x, y), (WIDTH * right + 3, y)]
        picture.line(corner, "focus", arrow=True, width=1.5)
    yield Frame(
        "막대 바로 위에서 오른쪽을 볼 때 처음 부딪히는 막대가 오큰수다.",
        picture,
        draw.array(step.value, labels=(), cell=WIDTH, title="오큰수"),
    )
