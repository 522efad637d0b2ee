from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "78 30"
LEFT, WIDTH = 62, 270


def bars(a: int, b: int, unit: float) -> draw.Canvas:
    """길이가 a인 막대에서 b를 떼어 낼 수 있는 만큼 떼어 낸 모습."""
    count, rest = divmod(a, b) if b else (0, a)
    picture = draw.Canvas(LEFT + WIDTH + 4, 72, f"길이가 {a}, {b}인 두 막대.")

    def bar(start: int, length: int, y: int, tone: str, label: object) -> None:
        width = length * unit
        if length:
            text = label if width >= 8 * len(str(label)) + 4 else ""
            x = LEFT + start * unit
            picture.rect(x, y, max(width, 1), 28, tone, label=text)

    picture.text(0, 17, f"a = {a}", size=11, anchor="start")
    picture.text(0, 55, f"b = {b}", size=11, anchor="start")
    # 조각이 너무 가늘면 하나로 묶어 그린다.
    if b * unit >= 6:
        for i in range(count):
            bar(i * b, b, 3, "mark", b)
    else:
        bar(0, count * b, 3, "mark", f"{b} × {count}")
    bar(count * b, rest, 3, "focus" if b else "done", rest)
    bar(0, b, 41, "mark", b)
    return picture


def cutting(text: str = EXAMPLE) -> Iterator[Frame]:
    first, second = map(int, text.split())
    unit = WIDTH / max(first, second)
    key = draw.legend(
        {"mark": "b만큼", "focus": "나머지", "done": "최대공약수"}
    )
    for step in trace("solution.py", text, before="reduce", returns="gcd"):
        a, b = step["a"], step["b"]
        if b:
            caption = (
                f"{a} = {b} × {a // b} + {a % b}. 나머지가 {a % b}이므로 "
                f"다음 (a, b)는 {b, a % b}이다."
            )
        else:
            caption = (
                f"b가 0이므로 최대공약수는 {a}이다. 최소공배수는 "
                f"{first} ÷ {a} × {second} = {first // a * second}이다."
            )
        yield Frame(caption, bars(a, b, unit), key, step=step)
