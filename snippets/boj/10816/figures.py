from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6\n7 -2 7 4 -2 7\n4\n7 5 -2 7"


def counting(text: str = EXAMPLE) -> Iterator[Frame]:
    rows = [line.split() for line in text.splitlines()[1::2]]
    draw.require(
        all(len(row) * (1 + max(3, *map(len, row))) <= 40 for row in rows),
        "카드와 질문이 각각 10개(큰 수는 4개) 이하일 때만 그릴 수 있습니다.",
    )
    for at, step in enumerate(
        trace("solution.py", text, after=["add", "ask"])
    ):
        count, cards = step["count"], step["cards"]
        if step.name == "add":
            x = step["card"]
            caption = f"이번 카드는 {x}. "
            if count[x] == 1:
                caption += "처음 보는 수라서 키를 만들고 1을 저장한다."
            else:
                caption += f"이미 있는 키라서 {count[x]}장으로 늘린다."
            row = draw.array(cards, {at: "focus"}, title="카드", labels=())
            progress = f"센 카드 {at + 1}장"
        else:
            x, answers = step["x"], step["answers"]
            caption = f"묻는 수는 {x}. "
            caption += "세어 둔 대로" if x in count else "키가 없으므로"
            caption += f" {answers[-1]}장이다."
            tones = {at - len(cards): "focus"}
            row = draw.array(step["queries"], tones, title="질문", labels=())
            progress = f"답: {' '.join(map(str, answers))}"
        used = [c for c, key in enumerate(count) if key == x]
        table = draw.grid(
            [count, count.values()],
            {(r, c): "focus" for r in (0, 1) for c in used},
            title="count",
            row_labels=["키", "값"],
        )
        yield Frame(caption, row, table, draw.label(progress), step=step)
