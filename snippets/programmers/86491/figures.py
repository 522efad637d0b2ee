from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[[7, 3], [2, 4], [2, 8], [5, 5]]"
LEFT, TOP = 40, 22


def stacking(text: str = EXAMPLE) -> Iterator[Frame]:
    [sizes] = gen.values(text)
    draw.require(len(sizes) <= 8, "명함이 8장 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after="fit")
    last = steps[-1]
    unit = min(240 / last["width"], 150 / last["height"])
    key = draw.legend({"focus": "지금 넣은 명함", "mark": "지갑"})
    cards: list[tuple[int, int]] = []
    earlier = (0, 0)
    for step in steps:
        w, h = step["w"], step["h"]
        wallet = width, height = step["width"], step["height"]
        card = step["long_side"], step["short_side"]
        how = "눕혀서" if w < h else "그대로"
        caption = f"{w} × {h} 명함을 {how} 넣는다. "
        if wallet == earlier:
            caption += "지갑을 늘리지 않아도 들어간다."
        else:
            caption += f"지갑은 {width} × {height} 크기가 된다."
        if step is last:
            caption += f" 넓이는 {width * height}이다."
        picture = draw.Canvas(
            LEFT + last["width"] * unit + 16,
            TOP + last["height"] * unit + 8,
            caption,
        )
        picture.rect(LEFT, TOP, width * unit, height * unit, "mark")
        picture.rect(LEFT, TOP, card[0] * unit, card[1] * unit, "focus")
        for across, down in cards:
            picture.rect(LEFT, TOP, across * unit, down * unit, fill=False)
        picture.text(LEFT + width * unit / 2, TOP - 11, width)
        picture.text(LEFT - 6, TOP + height * unit / 2, height, anchor="end")
        yield Frame(caption, picture, key, step=step)
        cards.append(card)
        earlier = wallet
