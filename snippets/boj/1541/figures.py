from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "12+8-5+30-4+06"


def grouping(text: str = EXAMPLE) -> Iterator[Frame]:
    parts = text.strip().split("-")
    draw.require(
        len(parts) <= 8 and max(map(len, parts)) <= 28,
        "묶음이 8개 이하이고 저마다 28자 이하일 때만 그릴 수 있습니다.",
    )
    steps = trace("solution.py", text, after=["first", "rest"])
    width = 24 + 8 * max(map(len, parts))
    changes: list[str] = []
    previous = 0
    for turn, step in enumerate(steps):
        groups, answer = step["groups"], step["answer"]
        amount, previous = abs(answer - previous), answer
        changes.append(f"-{amount}" if turn else f"+{amount}")
        picture = draw.Canvas(width + 96, 32 * len(groups), f"묶음 {groups}.")
        for row, group in enumerate(groups):
            y = 2 + 32 * row
            tone = "done" if row < turn else "plain"
            picture.text(8, y + 13, "-" if row else "")
            box = 20, y, width, 26
            shown = f"({group})" if row else group
            picture.rect(*box, "focus" if row == turn else tone, label=shown)
            if row <= turn:
                picture.text(width + 30, y + 13, changes[row], anchor="start")
        if turn:
            caption = f"{turn + 1}번째 묶음의 합은 {amount}이다. 통째로 뺀다."
        else:
            caption = f"첫 묶음의 합은 {amount}이다. 앞에 빼기가 없어 더한다."
        if turn == len(groups) - 1:
            caption += f" 답은 {answer}이다."
        state = draw.label(f"answer = {answer}")
        yield Frame(caption, picture, state, step=step)
