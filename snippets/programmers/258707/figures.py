from collections.abc import Iterator

from haeseol import Frame, Step, draw, gen, trace

EXAMPLE = "3\n[1, 12, 2, 3, 4, 5, 11, 6, 9, 7, 8, 10]"


def table(cards: list[int], step: Step, lit: set[int]) -> draw.Canvas:
    held = step["hand"] | step["drawn"]
    free = len(cards) // 3
    rows = []
    for title, row in [
        ("처음 받은 카드 hand", cards[:free]),
        ("뽑은 카드 drawn", cards[free : step["i"] + 2]),
    ]:
        tones = {i: "muted" for i, card in enumerate(row) if card not in held}
        tones |= {i: "focus" for i, card in enumerate(row) if card in lit}
        rows.append(draw.array(row, tones, title=title, labels=(), cell=27))
    return draw.stack(
        *rows,
        draw.label(f"동전 {step['coin']}개"),
        draw.legend({"focus": "방금 뽑거나 낸 카드", "muted": "이미 낸 카드"}),
    )


def rounds(text: str = EXAMPLE) -> Iterator[Frame]:
    _, cards = gen.values(text)
    n = len(cards)
    draw.require(n <= 18, "카드가 18장 이하일 때만 그릴 수 있습니다.")
    held: set[int] = set()
    for step in trace("solution.py", text, after=["draw", "play"]):
        before, held = held, step["hand"] | step["drawn"]
        i, reached = step["i"], step["reached"]
        lit = before - held
        if step.name == "draw":
            lit = set(cards[i : i + 2])
            caption = f"{reached}라운드. 두 장을 뽑아 모아 둔다."
        elif lit:
            caption = (
                f"가장 싼 짝은 {min(lit)} + {max(lit)}이다. "
                f"동전 {step['cost']}개를 쓰고 {reached}라운드로 간다."
            )
            if i + 2 == n:
                caption += " 더미가 비었으므로 거기서 끝난다."
        else:
            caption = f"낼 수 있는 짝이 없다. {reached}라운드에서 끝난다."
        yield Frame(caption, table(cards, step, lit), step=step)
