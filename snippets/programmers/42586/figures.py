from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[70, 90, 60, 55, 80, 93]\n[10, 10, 20, 10, 4, 1]"


def releases(text: str = EXAMPLE) -> Iterator[Frame]:
    progresses, speeds = gen.values(text)
    n = len(speeds)
    draw.require(n <= 8, "기능이 8개 이하일 때만 그릴 수 있습니다.")
    first, *steps = trace(
        "solution.py", text, after=["days", "lead", "release"]
    )
    days = list(first["queue"])
    key = draw.legend(
        {"focus": "날을 정한 기능", "mark": "함께 배포", "muted": "이미 배포"}
    )
    yield Frame(
        "기능마다 끝나는 날을 구해 차례로 큐에 넣는다. 왼쪽이 큐의 앞이다.",
        draw.grid(
            [[100 - p for p in progresses], speeds, days],
            row_labels=["남은 양", "속도", "끝나는 날"],
        ),
        step=first,
    )
    for step in steps:
        day, count, queue = step["day"], step["count"], step["queue"]
        taken = n - len(queue)
        lead = taken - count
        tones = dict.fromkeys(range(lead), "muted")
        tones |= dict.fromkeys(range(lead, taken), "mark") | {lead: "focus"}
        caption = f"맨 앞 기능을 꺼낸다. 이번 배포는 {day}일째에 한다."
        if step.name == "release":
            caption = (
                f"{day}일째까지 끝난 기능 {count - 1}개를 이어서 꺼낸다. "
                if count > 1
                else "함께 꺼낼 기능이 없다. "
            )
            caption += (
                f"다음 기능은 {queue[0]}일째에야 끝나므로 "
                if queue
                else "큐가 비었으므로 "
            )
            caption += f"이번 배포는 {count}개다."
        yield Frame(
            caption,
            draw.array(
                days,
                tones,
                title="끝나는 날",
                labels=(),
                pointers={"큐의 앞": taken} if queue else {},
            ),
            draw.label(f"answer = {step['answer']}"),
            key,
            step=step,
        )
