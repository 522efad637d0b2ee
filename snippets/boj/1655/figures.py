from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n6\n2\n9\n8\n-3\n4\n2"


def halves() -> Iterator[Frame]:
    for step in trace("solution.py", EXAMPLE, after="add")[4:6]:
        low, high = sorted(-x for x in step["low"]), sorted(step["high"])
        count = len(low) + len(high)
        if len(low) > len(high):
            caption = f"{count}개일 때. 하나 남는 수를 작은 절반에 둔다."
        else:
            caption = f"{count}개일 때. 가운데 둘 중 작은 쪽이 답이다."
        yield Frame(
            f"{caption} 중앙값은 작은 절반의 최댓값이다.",
            draw.beside(
                draw.array(
                    low, {len(low) - 1: "focus"}, title="작은 절반", labels=()
                ),
                draw.array(high, title="큰 절반", labels=(), slots=3),
            ),
        )


def two_heaps() -> Iterator[Frame]:
    for step in trace("solution.py", EXAMPLE, after="add"):
        x, moved = step["x"], step["moved"]
        low, high = sorted(-v for v in step["low"]), sorted(step["high"])
        to_low = len(low) > len(high)
        picture = draw.Canvas(320, 134, f"low {low}, high {high}.")
        for left in (8, 176):
            picture.rect(left, 60, 136, 30, "muted", fill=False)
        for i, value in enumerate(reversed(low)):
            tone = "plain" if i else "focus"
            picture.rect(110 - 34 * i, 60, 34, 30, tone, label=value)
        for i, value in enumerate(high):
            picture.rect(176 + 34 * i, 60, 34, 30, label=value)
        picture.text(8, 48, "low", anchor="start")
        picture.text(312, 48, "high", anchor="end")
        via, goal = (193, 127) if to_low else (127, 193)
        picture.circle(via, 16, 14, "mark", label=x)
        picture.line([(via, 31), (via, 58)], "mark", arrow=True)
        picture.arc((via, 93), (goal, 93), 16 if to_low else -16)
        picture.text(160, 123, f"moved = {moved}")
        grows, other = ("low", "high") if to_low else ("high", "low")
        caption = (
            f"{grows}가 늘어날 차례다. 새 수를 {other}에 넣고 그중 가장 "
            f"{'작은' if to_low else '큰'} 수({moved})를 {grows}로 넘긴다."
        )
        if moved == x:
            caption += " 새 수가 그대로 넘어간다."
        yield Frame(
            caption,
            picture,
            draw.array(step["result"], labels=(), slots=7, title="출력"),
            draw.legend({"mark": "새 수", "focus": "중앙값"}),
            step=step,
        )
