from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "4 6\n23\n14\n9\n4"


def cut(cables: list[int], size: int) -> draw.Canvas:
    """랜선을 길이에 비례한 막대로 그리고 size마다 끊는다."""
    picture = draw.Canvas(330, 26 * len(cables), f"길이 {cables}인 랜선.")
    left = 10 + 8 * len(str(max(cables)))
    unit = (288 - left) / max(cables)
    width = size * unit
    name = size if width >= 4 + 8 * len(str(size)) else ""
    for row, cable in enumerate(cables):
        y = 26 * row + 2
        picture.text(left - 8, y + 10, cable, anchor="end")
        picture.rect(left, y, cable * unit, 20, "muted")
        for i in range(cable // size):
            picture.rect(left + i * width, y, width, 20, "mark", label=name)
        picture.text(328, y + 10, f"{cable // size}개", anchor="end")
    return picture


def search(text: str = EXAMPLE) -> Iterator[Frame]:
    k, n = map(int, text.split()[:2])
    draw.require(
        k <= 6 and n <= 30, "K가 6 이하, N이 30 이하일 때만 그릴 수 있습니다."
    )
    branches = ["enough", "short"]
    steps = trace("solution.py", text, before="middle", after=branches)
    for before, step in zip(steps[::2], steps[1::2]):
        mid, count = step["mid"], step["count"]
        low, high, answer = step["low"], step["high"], step["answer"]
        caption = f"후보 {before['low']}~{before['high']}의 가운데인 "
        if before["low"] == before["high"]:
            caption = "하나 남은 후보인 "
        caption += f"길이 {mid}에서 조각은 {count}개다. "
        if count >= n:
            caption += f"{n}개를 채웠으니 저장하고 더 긴 쪽을 본다."
        else:
            caption += f"{n}개에 못 미치니 더 짧은 쪽을 본다."
        if low > high:
            caption += f" 남은 후보가 없어 답은 {answer}이다."
        rest = f"{low}~{high}" if low <= high else "없음"
        yield Frame(
            caption,
            cut(step["cables"], mid),
            draw.legend({"mark": "조각", "muted": "자투리"}),
            draw.label(f"남은 후보: {rest}"),
            draw.label(f"answer = {answer}"),
            step=step,
        )
