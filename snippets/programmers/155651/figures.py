from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    [
        ["10:00", "11:20"],
        ["09:00", "10:30"],
        ["10:40", "12:00"],
        ["11:25", "11:55"],
    ]
)


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def timetable(
    times: list[int],
    stays: list[tuple[int, int]],
    rooms: list[int],
    lit: list[int],
) -> draw.Canvas:
    """시각이 아래로 흐르는 표. 막대 하나가 예약 하나다."""
    y = {time: 36 + 26 * row for row, time in enumerate(times)}
    values = {clock(time): rooms[time] for time in times}
    picture = draw.Canvas(290, 26 * len(times) + 26, f"rooms: {values}")
    picture.text(262, 10, "rooms")
    for time in times:
        picture.text(24, y[time], clock(time))
        picture.line([(50, y[time]), (238, y[time])], "muted")
        tone = "focus" if time in lit else "plain"
        picture.rect(242, y[time] - 12, 40, 24, tone, label=rooms[time])
    for column, (start, free) in enumerate(stays):
        x = 60 + 30 * column
        picture.rect(x, y[start], 20, y[free] - y[start], "mark")
    return picture


def occupancy(text: str = EXAMPLE) -> Iterator[Frame]:
    [book_time] = gen.values(text)
    draw.require(len(book_time) <= 6, "예약 6개까지만 그릴 수 있습니다.")
    *marks, last = trace("solution.py", text, after=["mark", "accumulate"])
    stays = [(step["start"], step["free"]) for step in marks]
    times = sorted({time for stay in stays for time in stay})
    for i, step in enumerate(marks):
        start, free = stays[i]
        yield Frame(
            f"{'~'.join(step['booking'])}의 예약. {clock(start)}에 1을 "
            f"더하고, 청소가 끝나는 {clock(free)}에서 1을 뺀다.",
            timetable(times, stays[: i + 1], step["rooms"], [start, free]),
            step=step,
        )
    rooms = last["rooms"]
    busiest = [time for time in times if rooms[time] == max(rooms)]
    yield Frame(
        "위에서부터 누적하면 그 시각부터 쓰는 방의 수가 된다. "
        f"가장 많을 때는 {max(rooms)}개다.",
        timetable(times, stays, rooms, busiest),
        step=last,
    )
