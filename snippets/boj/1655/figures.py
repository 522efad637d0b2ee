from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n6\n2\n9\n8\n-3\n4\n2"


def two_heaps(text: str = EXAMPLE) -> Iterator[Frame]:
    n, *nums = map(int, text.split())
    draw.require(n <= 8, "N이 8 이하일 때만 그릴 수 있습니다.")
    size = 13 if all(abs(x) < 1000 for x in nums) else 10
    for step in trace("solution.py", text, after=["to_low", "to_high"]):
        x, moved = step["x"], step["moved"]
        low, high = sorted(-v for v in step["low"]), sorted(step["high"])
        to_low = step.name == "to_low"
        picture = draw.Canvas(336, 134, f"low {low}, high {high}.")
        for left in (2, 182):
            picture.rect(left, 60, 152, 30, "muted", fill=False)
        for i, v in enumerate(reversed(low)):
            tone = "plain" if i else "focus"
            picture.rect(116 - 38 * i, 60, 38, 30, tone, label=v, size=size)
        for i, v in enumerate(high):
            picture.rect(182 + 38 * i, 60, 38, 30, label=v, size=size)
        picture.text(2, 48, "low", anchor="start")
        picture.text(334, 48, "high", anchor="end")
        via, goal = (201, 135) if to_low else (135, 201)
        picture.rect(via - 19, 2, 38, 28, "mark", label=x, size=size)
        picture.line([(via, 31), (via, 58)], "mark", arrow=True)
        picture.arc((via, 93), (goal, 93), 16 if to_low else -16)
        picture.text(168, 123, f"moved = {moved}")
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
            draw.array(
                [*step["result"], low[-1]], labels=(), slots=n, title="출력"
            ),
            draw.legend({"mark": "새 수", "focus": "중앙값"}),
            step=step,
        )
