from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments([[4, 2], [0, 5], [1, 6], [5, 1], [17, 3]])


def chart(
    jobs: list[list[int]], ends: dict[int, int], now: int, span: int
) -> draw.Canvas:
    """작업마다 한 줄. ends는 끝난 작업의 줄 번호와 끝난 시각이다."""
    bottom = 22 + 26 * len(jobs)
    picture = draw.Canvas(330, bottom, f"시각 {now}, {len(ends)}개 끝남.")
    left, unit = 76, 232 / span
    for row, (request, duration) in enumerate(jobs):
        y = 22 + 26 * row
        x = left + request * unit
        picture.text(2, y + 10, [request, duration], size=12, anchor="start")
        start = ends[row] - duration if row in ends else now
        if start > request:
            picture.line([(x, y + 10), (left + start * unit, y + 10)], "mark")
        if row in ends:
            tone = "focus" if ends[row] == now else "done"
            picture.rect(left + start * unit, y, duration * unit, 20, tone)
        picture.circle(x, y + 10, 4, "plain" if request <= now else "muted")
    x = left + now * unit
    picture.line([(x, 16), (x, bottom - 1)], width=1)
    picture.text(x, 8, now, size=12)
    return picture


def schedule(text: str = EXAMPLE) -> Iterator[Frame]:
    [given] = gen.values(text)
    draw.require(len(given) <= 8, "작업 8개까지만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after=["admit", "run"])
    jobs, span = steps[0]["jobs"], steps[-1]["now"]
    ends: dict[int, int] = {}
    for step in steps:
        now, total = step["now"], step["total"]
        if step.name == "admit":
            caption = ""
            if now > max(ends.values(), default=0):
                caption = "할 일이 없어 다음 요청까지 쉰다. "
            caption += f"시각 {now}까지 요청된 작업을 모두 힙에 넣었다."
        else:
            job = [step["request"], step["duration"]]
            rows = [i for i in range(len(jobs)) if jobs[i] == job]
            ends[next(i for i in rows if i not in ends)] = now
            caption = (
                f"힙에서 가장 짧은 {job} 작업이 시각 {now}에 끝난다. "
                f"반환 시간은 {now} - {job[0]} = {now - job[0]}이다."
            )
        if step is steps[-1]:
            caption += f" 평균을 내림하면 {total // len(jobs)}이다."
        lengths = ", ".join(str(d) for d, _ in sorted(step["waiting"]))
        yield Frame(
            caption,
            chart(jobs, ends, now, span),
            draw.label(f"힙에 든 소요 시간: {lengths or '없음'}"),
            draw.label(f"total = {total}"),
            step=step,
        )
