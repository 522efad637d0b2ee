from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3 1 4 -2 5 2 6\n4\n3 5 3\n1 3 1\n5 7 2\n4 4 5\n7\n1 1 0"


def subtraction() -> Iterator[Frame]:
    for step in trace("template.py", EXAMPLE, returns="range_sum"):
        a, p, i, j = (step[name] for name in ("a", "p", "i", "j"))
        bars = draw.Canvas(32 * len(a), 50, f"앞 {j}개와 앞 {i - 1}개의 합.")
        for y, end, tone in ((0, j, "done"), (28, i - 1, "mark")):
            if end:
                bars.rect(
                    0, y, 32 * end, 22, tone, label=f"p[{end}] = {p[end]}"
                )
        caption = f"앞 {j}개의 합에서 앞 {i - 1}개의 합을 뺀다."
        if i == 1:
            caption = "맨 앞에서 시작하면 뺄 것이 없다. 그래서 p[0]은 0이다."
        elif j == len(a):
            caption += " p의 마지막 칸은 전체의 합이다."
        elif i == j:
            caption = "이웃한 누적 합의 차는 원래의 수 하나다."
        yield Frame(
            caption,
            draw.array(
                a,
                dict.fromkeys(range(i - 1, j), "focus"),
                title="수열 (1부터 센 자리)",
                labels=range(1, len(a) + 1),
            ),
            bars,
            draw.array(p, {i - 1: "mark", j: "done"}, title="누적 합 p"),
            draw.label(
                f"{i}~{j}번째의 합 = {p[j]} − {p[i - 1]} = {step.value}"
            ),
            step=step,
        )


def differences() -> Iterator[Frame]:
    for step in trace(
        "template.py", EXAMPLE, after="mark", returns="add_ranges"
    ):
        i, j, value, n = (step[name] for name in ("i", "j", "value", "n"))
        # 쓰지 않는 0번 칸은 그리지 않으므로 k번 칸은 k - 1에 놓인다.
        if step.event == "return":
            caption = "diff를 왼쪽부터 누적하면 모든 덧셈이 한꺼번에 반영된다."
            ends: dict[int, str] = {}
            cells, covered, title = step.value, range(n), "결과"
        else:
            where = f"{i}~{j}" if i < j else i
            caption = (
                f"{where}번 칸에 {value}씩 더한다. "
                f"diff의 {i}번 칸에 더하고 {j + 1}번 칸에서 뺀다."
            )
            ends = {i - 1: "done", j: "mark"}
            covered, title = range(i - 1, j), "이번에 더하는 값"
            cells = [f"+{value}" if k in covered else "" for k in range(n)]
        yield Frame(
            caption,
            draw.array(
                step["diff"][1:],
                ends,
                title="차분 배열 diff",
                labels=range(1, n + 2),
            ),
            draw.array(
                cells,
                dict.fromkeys(covered, "focus"),
                title=title,
                labels=range(1, n + 1),
                slots=n + 1,
            ),
            draw.legend(
                {"done": "더함", "mark": "뺌", "focus": "바뀌는 구간"}
            ),
            step=step,
        )
