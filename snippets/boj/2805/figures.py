from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 10\n12 5 18 9 14"


def forest(trees: list[int], height: int) -> draw.Canvas:
    """나무를 높이에 비례한 막대로 그리고 height에서 가로로 자른다."""
    picture = draw.Canvas(320, 172, f"나무 {trees}, 톱의 높이 {height}.")
    unit, room, ground = 140 / max(trees), 284 / len(trees), 152
    for i, tree in enumerate(trees):
        x, top = 30 + room * (i + 0.5), ground - tree * unit
        kept = min(tree, height) * unit
        picture.rect(x - 12, ground - kept, 24, kept)
        if tree > height:
            picture.rect(x - 12, top, 24, (tree - height) * unit, "mark")
        picture.text(x, ground + 12, tree, size=12)
    y = ground - height * unit
    picture.line([(24, y), (318, y)], "focus", width=1.5)
    picture.text(10, y, "톱", "focus", size=12)
    return picture


def cutting(text: str = EXAMPLE) -> Iterator[Frame]:
    heights = text.split()[2:]
    draw.require(
        len(heights) * max(34, 4 + 7 * max(map(len, heights))) <= 284,
        "나무가 많거나 높이의 자릿수가 커서 한 줄에 그릴 수 없습니다.",
    )
    branches = ["enough", "short"]
    steps = trace("solution.py", text, before="middle", after=branches)
    for before, step in zip(steps[::2], steps[1::2]):
        mid, total, m = step["mid"], step["total"], step["m"]
        low, high, answer = step["low"], step["high"], step["answer"]
        caption = f"후보 {before['low']}~{before['high']}의 가운데인 "
        if before["low"] == before["high"]:
            caption = "하나 남은 후보인 "
        caption += f"높이 {mid}에서 얻는 양은 {total}이다. "
        if total >= m:
            caption += f"{m} 이상이므로 저장하고 더 높은 쪽을 본다."
        else:
            caption += f"{m}에 못 미치므로 더 낮은 쪽을 본다."
        if low > high:
            caption += f" 남은 후보가 없어 답은 {answer}이다."
        rest = f"{low}~{high}" if low <= high else "없음"
        yield Frame(
            caption,
            forest(step["trees"], mid),
            draw.legend({"mark": "가져가는 부분", "plain": "남는 부분"}),
            draw.label(f"남은 후보: {rest}"),
            draw.label(f"answer = {answer}"),
            step=step,
        )
