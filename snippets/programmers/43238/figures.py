from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "5\n[4, 7]"


def desks(times: list[int], minutes: int, span: int) -> draw.Canvas:
    """0분부터 span분까지, 심사대마다 한 사람을 한 칸으로 그린다."""
    bottom = 22 + 28 * len(times)
    picture = draw.Canvas(330, bottom, f"심사대 {times}, {minutes}분까지.")
    left, unit = 42, 240 / span
    for row, time in enumerate(times):
        y = 22 + 28 * row
        picture.text(18, y + 11, f"{time}분", size=12)
        for start in range(0, span, time):
            tone = "mark" if start + time <= minutes else "muted"
            width = min(time, span - start) * unit
            picture.rect(left + start * unit, y, width, 22, tone)
        picture.text(308, y + 11, f"{minutes // time}명", size=12)
    x = left + minutes * unit
    picture.line([(x, 16), (x, bottom - 1)], "focus", width=2)
    picture.text(x, 8, f"{minutes}분", "focus", size=12)
    return picture


def deadline(text: str = EXAMPLE) -> Iterator[Frame]:
    n, times = gen.values(text)
    draw.require(
        n <= 15 and len(times) <= 6 and max(times) <= 99,
        "15명, 심사대 6개, 심사 시간 99분 이하일 때만 그릴 수 있습니다.",
    )
    key = draw.legend(
        {"mark": "심사를 마친 사람", "muted": "마치지 못한 사람"}
    )
    branches = ["enough", "short"]
    steps = trace("solution.py", text, before="middle", after=branches)
    for before, step in zip(steps[::2], steps[1::2]):
        mid, count = step["mid"], step["count"]
        low, high, answer = step["low"], step["high"], step["answer"]
        caption = f"후보 {before['low']}~{before['high']}의 가운데인 "
        if before["low"] == before["high"]:
            caption = "하나 남은 후보인 "
        caption += f"{mid}분에는 {count}명이 끝난다. "
        if count >= n:
            caption += f"{n}명 이상이므로 저장하고 더 짧은 쪽을 본다."
        else:
            caption += f"{n}명에 못 미치므로 더 긴 쪽을 본다."
        if low > high:
            caption += f" 남은 후보가 없어 답은 {answer}이다."
        rest = f"{low}~{high}" if low <= high else "없음"
        yield Frame(
            caption,
            desks(times, mid, steps[0]["high"]),
            key,
            draw.label(f"남은 후보: {rest}, answer = {answer}"),
            step=step,
        )
