from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "1 2 4 7 7 7 9 9 12 15\n7"


def halving() -> Iterator[Frame]:
    steps = trace("template.py", EXAMPLE, calls="boundary", after="halve")
    for step in steps:
        a, x, good, bad = (step[name] for name in ("a", "x", "good", "bad"))
        tones = dict.fromkeys(range(bad + 1), "bad")
        tones |= dict.fromkeys(range(good, len(a)), "done")
        answers = {"bad": "F", "done": "T"}
        known = [answers.get(tones.get(i, ""), "?") for i in range(len(a))]
        tried = {}
        if step.event == "call":
            caption = "아직 아무 칸도 모른다. 두 값을 배열 바깥에 둔다."
        else:
            mid = step["mid"]
            tried[mid] = "focus"
            caption = f"{mid}번 칸의 값은 {a[mid]}. " + (
                "참이므로 그 오른쪽도 모두 참이다."
                if good == mid
                else "거짓이므로 그 왼쪽도 모두 거짓이다."
            )
        if good - bad == 1:
            caption += f" 두 값이 맞닿았으니 처음 참인 칸은 {good}번이다."
        ends = {"bad": bad, "good": good}
        row = draw.array(known, tones, pointers=ends, labels=(), cell=28)
        # 배열 밖에 선 포인터의 이름이 잘리지 않게 양옆을 띄운다.
        padded = draw.Canvas(row.width + 20, row.height)
        padded.place(row, 10, 0)
        yield Frame(
            caption,
            draw.array(a, tried, title=f"값이 {x} 이상인가?", cell=28),
            padded,
            step=step,
        )
