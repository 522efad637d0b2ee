from collections.abc import Iterator

from haeseol import Frame, draw, trace


def call_stack() -> Iterator[Frame]:
    name = "digit_sum"
    waiting: list[int] = []
    for step in trace("template.py", "472", before="shrink", returns=name):
        n = step["n"]
        waiting[step.depth :] = [n]
        if step.name == "shrink":
            note = f"? + {n % 10}"
            caption = f"끝자리를 뗀 수({n // 10})의 답이 필요해 다시 호출한다."
        elif n < 10:
            note = f"{step.value} 반환"
            caption = "한 자리 수는 기저 조건이다. 더 부르지 않고 답한다."
        else:
            note = f"{step['rest']} + {n % 10} = {step.value} 반환"
            caption = f"n = {n}인 호출로 돌아와 받은 값에 끝자리를 더한다."
        picture = draw.Canvas(270, 124, f"쌓인 호출의 n: {waiting}.")
        picture.line([(0, 122), (152, 122)])
        for depth, value in enumerate(waiting):
            y, running = 84 - 40 * depth, depth == step.depth
            tone = "focus" if running else "plain"
            picture.rect(4, y, 144, 34, tone, label=f"{name}({value})")
            text = note if running else f"? + {value % 10}"
            picture.text(160, y + 17, text, anchor="start")
        key = draw.legend({"focus": "실행 중", "plain": "기다리는 호출"})
        yield Frame(caption, picture, key, step=step)


def merging() -> Iterator[Frame]:
    name = "merge_sort"
    steps = trace("template.py", "5 2 6 1 4 3", before="divide", returns=name)
    items = steps[0]["items"]
    # 원소가 모두 달라서 깊이와 첫 원소의 자리로 호출을 구별할 수 있다.
    shown: dict[tuple[int, int], tuple[list[int], str]] = {}
    for step in steps:
        part = step["items"]
        here = step.depth, items.index(part[0])
        back = step.event == "return"
        shown[here] = (step.value, "done") if back else (part, "plain")
        if len(part) == 1:
            continue
        picture = draw.Canvas(312, 190, f"{shown[here][0]} 조각을 보는 중.")
        for (depth, start), (values, tone) in shown.items():
            x, y = 52 * start + 26 * len(values), 52 * depth + 2
            if depth:
                up = max(s for d, s in shown if d == depth - 1 and s <= start)
                above = 52 * up + 26 * len(shown[depth - 1, up][0])
                picture.line([(above, y - 24), (x, y)])
            tone = "focus" if (depth, start) == here else tone
            for i, value in enumerate(values):
                left = x - 14 * len(values) + 28 * i
                picture.rect(left, y, 28, 28, tone, label=value)
        yield Frame(
            f"정렬되어 돌아온 두 조각 {step['left']}, {step['right']}의 "
            "원소를 작은 것부터 꺼내 합친다."
            if back
            else f"원소가 {len(part)}개라 둘로 나누어 왼쪽부터 맡긴다.",
            picture,
            draw.legend({"focus": "실행 중", "done": "정렬을 마친 조각"}),
            step=step,
        )
