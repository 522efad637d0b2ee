from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace


def pieces(text: str = "3001\n3") -> Iterator[Frame]:
    n, k = gen.values(text)
    draw.require(n < k**10, "k진수로 10자리 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, after=["digit", "piece"])
    width = len(steps[-1]["digits"])
    start = count = 0
    for step in steps:
        digits = step["digits"]
        if step.name == "digit":
            caption = (
                f"{n} ÷ {k}의 몫은 {step['n']}, 나머지는 {digits[0]}이다. "
                "나머지를 맨 앞에 붙인다."
            )
            n = step["n"]
            tones = {width - len(digits): "focus"}
            state = f"n = {n}"
        else:
            piece = step["piece"]
            tones = {i: "muted" for i in range(width) if digits[i] == "0"}
            tones |= dict.fromkeys(range(start, start + len(piece)), "focus")
            if not piece:
                caption = "0 바로 뒤에 조각이 없다. 빈 문자열은 건너뛴다."
            elif step["count"] > count:
                caption = f"조각 {piece}: 소수이므로 센다."
            else:
                caption = f"조각 {piece}: 소수가 아니다."
            start, count = start + len(piece) + 1, step["count"]
            state = f"count = {count}"
        cells = [""] * (width - len(digits)) + list(digits)
        yield Frame(
            caption,
            draw.array(cells, tones, title=f"{k}진수", labels=(), cell=30),
            draw.label(state),
            step=step,
        )
