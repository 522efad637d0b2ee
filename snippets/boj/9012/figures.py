from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "(()(()))"


def pairing() -> Iterator[Frame]:
    pairs: list[tuple[int, int]] = []
    earlier: list[int] = []
    for step in trace("solution.py", f"1\n{EXAMPLE}", after="read"):
        i, stack = step["i"], step["stack"]
        if len(stack) > len(earlier):
            caption = f"{i}번은 여는 괄호다. 짝이 올 때까지 스택에 둔다."
        else:
            pairs.append((earlier[-1], i))
            caption = f"{i}번 닫는 괄호의 짝은 맨 위의 {earlier[-1]}번이다."
            caption += " 꺼낸다." if stack else " 꺼내면 스택이 비어 YES다."
        earlier = stack
        tones = {end: "done" for pair in pairs for end in pair}
        tones |= dict.fromkeys(stack, "mark") | {i: "focus"}
        row = draw.Canvas(32 * len(EXAMPLE), 80)
        row.place(draw.array(EXAMPLE, tones, cell=32), 0, 0)
        for left, right in pairs:
            x1, x2 = 32 * left + 16, 32 * right + 16
            y = 52 + 3.5 * (right - left)
            tone = "focus" if right == i else "plain"
            row.line([(x1, 47), (x1, y), (x2, y), (x2, 47)], tone)
        waiting = draw.array(
            stack,
            dict.fromkeys(range(len(stack)), "mark"),
            title="스택 (오른쪽이 맨 위)",
            labels=(),
            slots=3,
        )
        key = {"focus": "지금", "mark": "기다림", "done": "짝을 찾음"}
        yield Frame(caption, row, waiting, draw.legend(key), step=step)


def heights() -> Iterator[Frame]:
    for text in (EXAMPLE, "(()(()()", "(()))(()"):
        *moves, end = trace(
            "solution_depth.py",
            f"1\n{text}",
            after="move",
            returns="is_balanced",
        )
        depths = [0, *(step["depth"] for step in moves)]
        points = [(34 + 34 * i, 100 - 28 * d) for i, d in enumerate(depths)]
        picture = draw.Canvas(320, 166, f"{text}의 높이: {depths}.")
        for level in range(-1, 4):
            y, tone = 100 - 28 * level, "muted" if level else "plain"
            picture.line([(34, y), (306, y)], tone, width=1)
            picture.text(22, y, level, tone, size=11, anchor="end")
        for i, char in enumerate(text):
            tone = "plain" if i < len(moves) else "muted"
            picture.text(51 + 34 * i, 152, char, tone, size=16)
        picture.line(points, "focus")
        picture.circle(*points[-1], 6, "solid" if end.value else "bad")
        if end.value:
            caption = "0 아래로 내려가지 않고 0에서 끝난다. YES다."
        elif depths[-1] > 0:
            caption = f"여는 괄호 {depths[-1]}개가 남은 채 끝난다. NO다."
        else:
            caption = (
                f"{len(moves)}번째 글자에서 0 아래로 내려간다. "
                "두 괄호의 개수는 같지만 더 읽을 것 없이 NO다."
            )
        yield Frame(caption, picture, step=end)
