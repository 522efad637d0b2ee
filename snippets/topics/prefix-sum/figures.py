from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3 1 4 -2 5 2 6\n4\n2 5 3\n0 3 1\n4 7 2\n3 4 5"


def subtraction() -> Iterator[Frame]:
    for step in trace("template.py", EXAMPLE, returns="range_sum"):
        a, p, lo, hi = (step[name] for name in ("a", "p", "lo", "hi"))
        bars = draw.Canvas(32 * len(a), 50, f"앞 {hi}개와 앞 {lo}개의 합.")
        for y, end, tone in ((0, hi, "done"), (28, lo, "bad")):
            if end:
                bars.rect(
                    0, y, 32 * end, 22, tone, label=f"p[{end}] = {p[end]}"
                )
        caption = f"앞 {hi}개의 합에서 앞 {lo}개의 합을 뺀다."
        if lo == 0:
            caption = "맨 앞에서 시작하면 뺄 것이 없다. 그래서 p[0]은 0이다."
        elif hi == len(a):
            caption += " 끝에 닿아도 p가 한 칸 길어서 괜찮다."
        elif hi - lo == 1:
            caption = "이웃한 누적 합의 차는 원래의 수 하나다."
        yield Frame(
            caption,
            draw.array(
                a, dict.fromkeys(range(lo, hi), "focus"), title="수열 a"
            ),
            bars,
            draw.array(p, {lo: "bad", hi: "done"}, title="누적 합 p"),
            draw.label(
                f"a[{lo}:{hi}]의 합 = {p[hi]} − {p[lo]} = {step.value}"
            ),
            step=step,
        )


def differences() -> Iterator[Frame]:
    for step in trace(
        "template.py", EXAMPLE, after="mark", returns="add_ranges"
    ):
        lo, hi, value, n = (step[name] for name in ("lo", "hi", "value", "n"))
        if step.event == "return":
            caption = "diff를 왼쪽부터 누적하면 모든 덧셈이 한꺼번에 반영된다."
            ends: dict[int, str] = {}
            cells, covered, title = step.value, range(n), "결과"
        else:
            caption = (
                f"[{lo}:{hi}] 구간에 {value}씩 더한다. "
                f"diff의 {lo}번 칸에 더하고 {hi}번 칸에서 뺀다."
            )
            ends = {lo: "done", hi: "bad"}
            covered, title = range(lo, hi), "이번에 더하는 값"
            cells = [f"+{value}" if i in covered else "" for i in range(n)]
        tones = dict.fromkeys(covered, "focus")
        yield Frame(
            caption,
            draw.array(step["diff"], ends, title="차분 배열 diff"),
            draw.array(cells, tones, title=title, slots=n + 1),
            draw.legend({"done": "더함", "bad": "뺌", "focus": "바뀌는 구간"}),
            step=step,
        )
