from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "1 2 4 7 7 7 9 9 12 15\n7\n30 11 23\n8"


def halving() -> Iterator[Frame]:
    key = {"focus": "mid", "bad": "7 미만", "done": "7 이상", "plain": "모름"}
    for step in trace("template.py", EXAMPLE, after=["go_left", "go_right"]):
        a, x, mid, answer = (step[v] for v in ("a", "x", "mid", "answer"))
        low, high = step["low"], step["high"]
        tones = dict.fromkeys(range(low), "bad")
        tones |= dict.fromkeys(range(high + 1, len(a)), "done")
        caption = f"{mid}번 칸의 값은 {a[mid]}이다. "
        if answer == mid:
            caption += (
                f"여기부터는 모두 {x} 이상이라 저장해 두고 high를 옮겼다."
            )
        else:
            caption += f"여기까지는 모두 {x} 미만이라 low를 옮겼다."
        if low > high:
            caption += f" 모르는 칸이 없으니 답은 {answer}번 칸이다."
        ends = {"low": low, "high": high}
        yield Frame(
            caption,
            draw.array(a, tones | {mid: "focus"}, pointers=ends, cell=30),
            draw.label(f"answer = {answer}"),
            draw.legend(key),
            step=step,
        )
