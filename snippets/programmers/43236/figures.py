from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(20, [13, 3, 18, 7, 9], 3)


def river(points: list[int], removed: list[int]) -> draw.Canvas:
    """지점을 같은 간격으로 놓고, 남은 지점 사이의 거리를 위에 쓴다."""
    picture = draw.Canvas(330, 72, f"지점 {points}, 치운 바위 {removed}.")
    unit = 300 / (len(points) - 1)
    x = {point: 15 + i * unit for i, point in enumerate(points)}
    kept = [point for point in points if point not in removed]
    for a, b in zip(kept, kept[1:]):
        left, right = x[a] + 3, x[b] - 3
        picture.line([(left, 36), (left, 24), (right, 24), (right, 36)])
        picture.text((left + right) / 2, 12, b - a)
    for point in points:
        tone = "muted" if point in removed else "focus"
        if point in (points[0], points[-1]):
            tone = "plain"
        picture.circle(x[point], 54, 13, tone, label=point)
    return picture


def widening(text: str = EXAMPLE) -> Iterator[Frame]:
    distance, rocks, n = gen.values(text)
    draw.require(
        distance <= 99 and len(rocks) <= 9,
        "거리 99, 바위 9개까지만 그릴 수 있습니다.",
    )
    removed: list[int] = []
    note = ""
    for step in trace("solution.py", text, after=["remove", "decide"]):
        if step.name == "remove":
            if step["point"] == distance:
                removed.append(step["last"])
                note = f" {step['last']}의 바위는 도착점 대신 치운 것이다."
            else:
                removed.append(step["point"])
            continue
        mid, low, high = step["mid"], step["low"], step["high"]
        caption = f"간격을 {mid} 이상으로 하려면 {len(removed)}개를 치운다. "
        if step["answer"] == mid:
            caption += f"{n}개 이하이므로 된다."
        else:
            caption += f"{n}개를 넘으므로 안 된다."
        caption += note
        rest = f"{low}~{high}" if low <= high else "없음"
        yield Frame(
            caption,
            river([0, *step["points"]], removed),
            draw.legend({"focus": "남긴 바위", "muted": "치운 바위"}),
            draw.label(f"남은 후보: {rest}, answer = {step['answer']}"),
            step=step,
        )
        removed, note = [], ""
