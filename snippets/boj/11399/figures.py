from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "4\n6 2 9 2"


def timetable(order: list[int], turn: int) -> draw.Canvas:
    """한 줄이 한 사람이다. turn번째 사람까지 막대를 그린다."""
    picture = draw.Canvas(330, 22 + 26 * len(order), f"순서 {order}.")
    picture.text(0, 8, "쓰는 시간", "muted", size=11, anchor="start")
    picture.text(330, 8, "끝나는 시각", "muted", size=11, anchor="end")
    unit, start = 230 / sum(order), 0
    for row, time in enumerate(order):
        y = 22 + 26 * row
        picture.text(46, y + 10, f"{time}분", anchor="end")
        if row <= turn:
            tone = "focus" if row == turn else "done"
            picture.rect(54, y, start * unit, 20, "muted")
            picture.rect(54 + start * unit, y, time * unit, 20, tone)
            picture.text(326, y + 10, start + time, anchor="end")
        start += time
    return picture


def queue(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 8, "N이 8 이하일 때만 그릴 수 있습니다.")
    key = {"muted": "기다림", "focus": "이번 사람", "done": "끝난 사람"}
    for turn, step in enumerate(trace("solution.py", text, after="serve")):
        time, clock, total = step["time"], step["clock"], step["total"]
        wait = f"{clock - time}분 기다리고" if turn else "기다리지 않고"
        caption = f"{turn + 1}번 자리의 사람은 {wait} {time}분을 써서 "
        caption += f"{clock}분에 끝난다."
        if turn == n - 1:
            caption += f" 모두 끝났으므로 답은 {total}이다."
        yield Frame(
            caption,
            timetable(step["order"], turn),
            draw.label(f"clock = {clock}, total = {total}"),
            draw.legend(key),
            step=step,
        )
