from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6\n4 8\n0 10\n8 12\n3 5\n1 4\n6 9"

Meeting = tuple[int, int]


def timeline(
    meetings: list[Meeting], tones: list[str], free_at: int | None = None
) -> draw.Canvas:
    times = sorted({time for meeting in meetings for time in meeting})
    # 시각이 크면 눈금을 다 그릴 수 없어, 나온 시각만 같은 간격으로 놓는다.
    to_scale = times[-1] <= 15
    if to_scale:
        times = list(range(times[-1] + 1))
    names = [f"{start}~{end}" for start, end in meetings]
    left, bottom = 14 + 7 * max(map(len, names)), 22 + 26 * len(meetings)
    unit = (314 - left) / max(1, len(times) - 1)
    x = {time: left + unit * i for i, time in enumerate(times)}
    picture = draw.Canvas(340, bottom + 18, f"회의 {meetings}의 시간표.")
    for time in times:
        picture.line([(x[time], 18), (x[time], bottom)], "muted", width=0.5)
        if to_scale:
            picture.text(x[time], bottom + 10, time, "muted", size=11)
    if not to_scale:
        note = "가로축은 시각의 순서만 나타낸다"
        picture.text(170, bottom + 10, note, "muted", size=11)
    if free_at is not None:
        ends = [(x[free_at], 16), (x[free_at], bottom)]
        picture.line(ends, "focus", width=1.5)
        picture.text(x[free_at], 7, "free_at", "focus", size=12)
    for row, ((start, end), tone) in enumerate(zip(meetings, tones)):
        y = 22 + 26 * row
        picture.text(left - 10, y + 10, names[row], size=12, anchor="end")
        if start == end:
            picture.circle(x[start], y + 10, 6, tone)
        else:
            picture.rect(x[start], y, x[end] - x[start], 20, tone)
    return picture


def sweep(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 8, "N이 8 이하일 때만 그릴 수 있습니다.")
    key = {"solid": "고름", "bad": "겹침", "muted": "앞에서 버림"}
    tones = ["plain"] * n
    steps = trace("solution.py", text, before="consider", after="consider")
    for row, (before, step) in enumerate(zip(steps[::2], steps[1::2])):
        start, end, chosen = step["start"], step["end"], step["chosen"]
        tones = ["muted" if tone == "bad" else tone for tone in tones]
        caption = f"회의 {start}~{end}: 방이 비는 시각 {before['free_at']}"
        if chosen != before["chosen"]:
            caption += f" 이후에 시작하므로 고른다. 이제 {end}에 빈다."
            tones[row] = "solid"
        else:
            caption += "보다 먼저 시작하므로 버린다."
            tones[row] = "bad"
        if row == n - 1:
            caption += f" 모두 {len(chosen)}개를 골랐다."
        picture = timeline(step["order"], tones, step["free_at"])
        yield Frame(caption, picture, draw.legend(key), step=step)


def rules() -> Iterator[Frame]:
    for file, rule, why in (
        ("wrong_by_start.py", "일찍 시작하는", "긴 회의가 방을 독차지한다."),
        ("wrong_shortest.py", "짧은", "짧아도 두 회의에 걸칠 수 있다."),
        ("solution.py", "일찍 끝나는", "뒤에 남는 시간이 가장 길다."),
    ):
        [step] = trace(file, EXAMPLE, returns="choose")
        meetings = sorted(step["meetings"])
        tones = ["solid" if m in step.value else "plain" for m in meetings]
        yield Frame(
            f"{rule} 회의부터 고르면 {len(step.value)}개다. {why}",
            timeline(meetings, tones),
            draw.legend({"solid": "고른 회의"}),
        )
