from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7 13 1000"


def halving(text: str = EXAMPLE) -> Iterator[Frame]:
    a, b, c = map(int, text.split())
    draw.require(
        max(a, c) <= 1000 and b < 128,
        "A와 C가 1,000 이하이고 B가 127 이하일 때만 그릴 수 있습니다.",
    )
    steps = trace(
        "solution.py", text, before="ask", after="square", returns="power"
    )
    exponents = [step["b"] for step in steps if step.name == "ask"] + [1]
    notes: dict[int, str] = {}
    for step in steps:
        a, b, c = step["a"], step["b"], step["c"]
        if step.event == "return" and b > 1:
            continue
        if step.name == "ask":
            notes[b] = "기다리는 중"
            caption = f"{b}제곱을 구하려고 먼저 {b // 2}제곱을 묻는다."
        elif b == 1:
            notes[b] = f"{a} % {c} = {step.value}"
            caption = "1제곱은 더 물을 것 없이 바로 답한다."
        else:
            half, extra = step["half"], f" × {a}" * (b % 2)
            notes[b] = f"{half} × {half}{extra} % {c} = {step['result']}"
            caption = f"{b}제곱: " + (
                "지수가 홀수라 받은 값을 제곱하고 A를 한 번 더 곱한다."
                if extra
                else "지수가 짝수라 받은 값을 제곱하기만 한다."
            )
        picture = draw.Canvas(340, 52 * len(exponents) - 18, caption)
        for row, exponent in enumerate(exponents):
            y, back = 52 * row + 2, step.name != "ask" and exponent <= b
            tone = "done" if back else "plain" if exponent > b else "muted"
            tone = "focus" if exponent == b else tone
            picture.rect(2, y, 104, 30, tone, label=f"{a}의 {exponent}제곱")
            note = notes.get(exponent, "")
            picture.text(116, y + 15, note, size=12, anchor="start")
            if row and exponents[row - 1] in notes:
                picture.line([(40, y - 21), (40, y - 1)], arrow=True)
            if row and back and exponent < b:
                picture.line([(68, y - 1), (68, y - 21)], "focus", arrow=True)
        key = draw.legend(
            {"focus": "지금 보는 호출", "done": "값을 돌려준 호출"}
        )
        yield Frame(caption, picture, key, step=step)


def squares() -> Iterator[Frame]:
    steps = trace("solution_bits.py", EXAMPLE, after="take")
    shown, result = steps[::-1], 1
    for step in steps:
        b, i, square = step["b"], step["i"], step["square"]
        rows = [
            [b >> s["i"] & 1 for s in shown],
            [2 ** s["i"] for s in shown],
            [s["square"] if s["i"] <= i else None for s in shown],
        ]
        tones = {
            (row, col): "focus" if s["i"] == i else "done"
            for col, s in enumerate(shown)
            for row in range(3)
            if s["i"] == i or (s["i"] < i and rows[0][col])
        }
        caption, formula = "비트가 0이므로 곱하지 않고 지나간다.", ""
        if b >> i & 1:
            caption = "비트가 1이므로 result에 곱한다."
            formula = f"{result} × {square} % {step['c']} = "
        result = step["result"]
        yield Frame(
            f"{2**i}제곱 자리: {caption}",
            draw.grid(
                rows, tones, row_labels=["B의 비트", "지수", "square"], cell=40
            ),
            draw.legend({"focus": "지금 보는 자리", "done": "곱한 자리"}),
            draw.label(f"result = {formula}{result}"),
            step=step,
        )
