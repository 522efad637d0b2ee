import math
from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments("ACAYAAAANA")
CENTER = 125


def ring(name: str, right: int, left: int) -> draw.Canvas:
    n = len(name)

    def at(position: float, radius: float) -> tuple[float, float]:
        angle = 2 * math.pi * position / n
        x, y = radius * math.sin(angle), -radius * math.cos(angle)
        return CENTER + x, CENTER + y

    def arc(start: int, end: int, radius: int) -> list[tuple[float, float]]:
        return [at(start + (end - start) * t / 40, radius) for t in range(41)]

    alt = f"원으로 놓은 {name}. 오른쪽으로 {right}칸, 왼쪽으로 {left}칸 간다."
    picture = draw.Canvas(2 * CENTER, 2 * CENTER, alt)
    for i, letter in enumerate(name):
        tone = "focus" if i <= right else "mark" if i >= n - left else "muted"
        picture.circle(*at(i, 84), 15, tone, label=letter)
        picture.text(*at(i, 57), i, "muted", size=11)
    # 짧은 쪽을 먼저 다녀온다.
    first, last = (right, -left) if right <= left else (-left, right)
    path = arc(0, first, 107) if first else []
    if last:
        picture.line(path + arc(first, last, 117), arrow=True, width=2)
    return picture


def routes(text: str = EXAMPLE) -> Iterator[Frame]:
    [name] = gen.values(text)
    draw.require(len(name) <= 14, "14글자까지만 그릴 수 있습니다.")
    steps = [
        step
        for step in trace("solution.py", text, after="route")
        if step["right"] == 0 or name[step["right"]] != "A"
    ]
    for step in steps:
        right, left = step["right"], step["left"]
        short, long = sorted([right, left])
        caption = f"right = {right}, left = {left}: "
        if short:
            caption += f"{short}칸을 다녀온 뒤 반대로 {long}칸을 가면 "
            caption += f"{2 * short + long}번이다."
        elif long:
            caption += f"한쪽으로만 가면 {long}번이다."
        else:
            caption += "움직이지 않아도 된다."
        if step is steps[-1]:
            caption += (
                f" 가장 적은 {step['moves']}번에 글자를 바꾸는"
                f" {step['changes']}번을 더한 것이 답이다."
            )
        key = {"focus": "오른쪽", "mark": "왼쪽", "muted": "건너뜀"}
        yield Frame(
            caption, ring(name, right, left), draw.legend(key), step=step
        )
