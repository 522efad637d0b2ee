from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = '["jun", "sora", "jun", "bom"]\n["bom", "jun", "sora"]'


def counting(text: str = EXAMPLE) -> Iterator[Frame]:
    started, finished = gen.values(text)
    draw.require(
        len(started) * (1 + max(4, *map(len, started))) <= 36,
        "참가자가 7명(이름이 길면 더 적게) 이하일 때만 그릴 수 있습니다.",
    )
    steps = trace("solution.py", text, after=["start", "finish", "find"])
    for at, step in enumerate(steps):
        count = step["count"]
        name = step["answer" if step.name == "find" else "name"]
        above: dict[int, str] = {}
        below: dict[int, str] = {}
        tone = "focus"
        if step.name == "start":
            above[at] = tone
            caption = f"참가자 {name}. 1을 더해 {count[name]}명이 된다."
        elif step.name == "finish":
            below[at - len(started)] = tone
            caption = f"완주자 {name}. 1을 빼면 {count[name]}명이 남는다."
        else:
            tone = "done"
            caption = f"값이 0보다 큰 키는 {name} 하나다. 이 이름이 답이다."
        column = list(count).index(name)
        yield Frame(
            caption,
            draw.array(started, above, title="participant", labels=()),
            draw.array(finished, below, title="completion", labels=()),
            draw.grid(
                [count, count.values()],
                {(0, column): tone, (1, column): tone},
                title="count",
                row_labels=["키", "값"],
            ),
            step=step,
        )
