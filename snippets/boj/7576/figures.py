from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = """6 4
1 0 0 -1 0 0
0 -1 0 0 0 0
0 0 0 -1 0 1
0 -1 0 0 0 0"""
BLOCKED = """4 3
1 0 0 -1
0 0 -1 0
0 0 0 -1"""


def days_of(text: str) -> Iterator[Frame]:
    steps = trace("solution.py", text, before="day", after="day")
    meanings = {"focus": "큐에 든 칸", "done": "먼저 익은 칸", "solid": "빈칸"}
    ripened: dict[tuple[int, int], int] = {}
    for step in [steps[0], *steps[1::2]]:
        box, queue, days, unripe = (
            step[x] for x in ("box", "queue", "days", "unripe")
        )
        ripened |= dict.fromkeys(queue, days)
        caption = f"{days}일째: 큐에 있던 칸의 이웃 {len(queue)}개가 익는다."
        shades = {-1: "solid", 0: "plain", 1: "done"}
        if not days:
            caption = (
                f"처음부터 익어 있는 {len(queue)}개를 큐에 넣고 시작한다."
            )
        elif not unripe:
            caption += f" 모두 익었으므로 답은 {days}이다."
        elif not queue:
            caption = f"큐가 비었는데 {unripe}개가 남았으므로 답은 −1이다."
            shades[0] = "bad"
        tones = {
            (r, c): shades[state]
            for r, row in enumerate(box)
            for c, state in enumerate(row)
        }
        picture = draw.grid(
            [
                [ripened.get((r, c)) for c in range(len(box[0]))]
                for r in range(len(box))
            ],
            tones | dict.fromkeys(queue, "focus"),
            cell=38,
        )
        left = draw.label(f"안 익은 토마토: {unripe}개")
        yield Frame(caption, picture, draw.legend(meanings), left, step=step)


def ripening() -> Iterator[Frame]:
    yield from days_of(EXAMPLE)


def blocked() -> Iterator[Frame]:
    yield from days_of(BLOCKED)
