from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6\n4 8\n0 10\n8 12\n3 5\n1 4\n6 9"
Meeting = tuple[int, int]


def timeline(
    tones: dict[Meeting, str], free_at: int | None = None
) -> draw.Canvas:
    bottom = 22 + 26 * len(tones)
    picture = draw.Canvas(320, bottom + 18, f"회의 {list(tones)}의 시간표.")
    for time in range(13):
        x = 16 + 24 * time
        picture.line([(x, 18), (x, bottom)], "muted", width=0.5)
        picture.text(x, bottom + 10, time, "muted", size=11)
    if free_at is not None:
        x = 16 + 24 * free_at
        picture.line([(x, 16), (x, bottom)], "focus", width=1.5)
        picture.text(min(x, 294), 7, "free_at", "focus", size=12)
    for row, ((start, end), tone) in enumerate(tones.items()):
        box = 16 + 24 * start, 22 + 26 * row, 24 * (end - start), 20
        picture.rect(*box, tone, label=f"{start}~{end}", size=12)
    return picture


def rules() -> Iterator[Frame]:
    for file, rule, why in (
        ("wrong_by_start.py", "일찍 시작하는", "긴 회의가 방을 독차지한다."),
        ("wrong_shortest.py", "짧은", "짧아도 두 회의에 걸칠 수 있다."),
        ("solution.py", "일찍 끝나는", "뒤에 남는 시간이 가장 길다."),
    ):
        [step] = trace(file, EXAMPLE, returns="choose")
        tones = dict.fromkeys(sorted(step["meetings"]), "plain")
        yield Frame(
            f"{rule} 회의부터 고르면 {len(step.value)}개다. {why}",
            timeline(tones | dict.fromkeys(step.value, "solid")),
            draw.legend({"solid": "고른 회의"}),
        )


def sweep() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, before="consider", after="consider")
    for before, step in zip(steps[::2], steps[1::2]):
        order, start, end = step["order"], step["start"], step["end"]
        tones = dict.fromkeys(order, "plain")
        tones |= dict.fromkeys(order[: order.index((start, end))], "muted")
        tones |= dict.fromkeys(step["chosen"], "solid")
        caption = f"회의 {start}~{end}: 방이 비는 시각 {before['free_at']}"
        if step["chosen"] != before["chosen"]:
            caption += f" 이후에 시작하므로 고른다. 이제 {end}에 빈다."
        else:
            caption += "보다 먼저 시작하므로 버린다."
            tones[start, end] = "bad"
        key = {"solid": "고름", "bad": "겹침", "muted": "앞에서 버림"}
        picture = timeline(tones, step["free_at"])
        yield Frame(caption, picture, draw.legend(key), step=step)
