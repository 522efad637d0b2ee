import math
from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 3"


def ring(n: int, tones: dict[int, str]) -> draw.Canvas:
    picture = draw.Canvas(140, 140, f"시계 방향으로 앉은 {n}명.")
    for person in range(1, n + 1):
        angle = math.tau * (person - 1) / n
        x, y = 70 + 53 * math.sin(angle), 70 - 53 * math.cos(angle)
        picture.circle(x, y, 14, tones.get(person, "plain"), label=person)
    return picture


def counting(text: str = EXAMPLE) -> Iterator[Frame]:
    n, k = map(int, text.split())
    draw.require(n <= 10, "N이 10 이하일 때만 그릴 수 있습니다.")
    key = draw.legend({"focus": "K번째 사람", "muted": "나간 사람"})
    for step in trace("solution.py", text, after=["line", "skip", "leave"]):
        queue, order = list(step["queue"]), step["order"]
        tones, front = dict.fromkeys(order, "muted"), {}
        if step.name == "line":
            caption = f"{n}명을 세는 순서대로 큐에 넣었다. K = {k}이다."
        elif step.name == "skip":
            tones[queue[0]], front = "focus", {0: "focus"}
            # 뒤로 보낸 사람은 보낸 순서대로 큐의 끝에 있다.
            moved = [queue[i % len(queue)] for i in range(1 - k, 0)]
            caption = "뒤로 보낼 사람이 없다. "
            if moved and len(queue) == 1:
                caption = "혼자 남았으므로 뒤로 보내도 제자리다. "
            elif moved:
                caption = f"{', '.join(map(str, moved))}번을 뒤로 보낸다. "
            caption += f"맨 앞의 {queue[0]}번이 {k}번째 사람이다."
        else:
            caption = f"{order[-1]}번이 나간다. "
            caption += f"다음은 {queue[0]}번부터 센다." if queue else "끝이다."
        yield Frame(
            caption,
            ring(n, tones),
            draw.array(
                queue, front, title="큐 (왼쪽이 앞)", labels=(), slots=n
            ),
            draw.label("나간 순서: " + (", ".join(map(str, order)) or "없음")),
            key,
            step=step,
        )
