from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    ["egg", "tea", "jam"],
    [5, 3, 2],
    [
        "ham",
        "egg",
        "tea",
        "egg",
        "jam",
        "egg",
        "tea",
        "egg",
        "jam",
        "tea",
        "egg",
        "egg",
        "jam",
    ],
)


def cards(
    names: list[str], notes: list[str], tones: list[str], alt: str
) -> draw.Canvas:
    """이름을 한 줄에 다섯 개씩 놓고, 그 위에 작은 글을 붙인다."""
    rows = (len(names) + 4) // 5
    picture = draw.Canvas(64 * min(len(names), 5), 46 * rows, alt)
    for i, name in enumerate(names):
        x, y = 64 * (i % 5), 46 * (i // 5)
        short = name if len(name) <= 7 else name[:6] + "…"
        picture.text(x + 32, y + 9, notes[i], size=12)
        picture.rect(x + 2, y + 18, 60, 24, tones[i], label=short)
    return picture


def window(text: str = EXAMPLE) -> Iterator[Frame]:
    want, number, discount = gen.values(text)
    draw.require(len(discount) <= 25, "25일까지만 그릴 수 있습니다.")
    days = range(len(discount))
    for step in trace("solution.py", text, after="slide")[9:]:
        right = step["right"]
        left = right - 9
        caption = "첫 열흘을 채웠다. "
        if left > 0:
            caption = f"{step['added']} +1, {step['dropped']} -1. "
        have = [step["inside"].get(name, 0) for name in want]
        enough = [h >= n for h, n in zip(have, number)]
        caption += f"{left + 1}일에 가입하면 "
        caption += "모두 산다." if all(enough) else "모자란 제품이 있다."
        yield Frame(
            caption,
            cards(
                discount,
                [f"{day + 1}일" for day in days],
                ["focus" if left <= day <= right else "muted" for day in days],
                f"{left + 1}일부터 {right + 1}일까지의 구간.",
            ),
            draw.label("구간 안의 개수 / 필요한 개수"),
            cards(
                want,
                [f"{h} / {n}" for h, n in zip(have, number)],
                ["done" if ok else "bad" for ok in enough],
                f"구간 안의 개수 {have}, 필요한 개수 {number}.",
            ),
            draw.label(f"answer = {step['answer']}"),
            step=step,
        )
