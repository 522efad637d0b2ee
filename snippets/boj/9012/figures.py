from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "1\n(()(()))"


def brackets(
    text: str,
    stack: list[int],
    pairs: list[tuple[int, int]],
    now: dict[int, str],
) -> draw.Canvas:
    tones = {end: "done" for pair in pairs for end in pair}
    tones |= dict.fromkeys(stack, "mark") | now
    row = draw.Canvas(28 * len(text), 54 + 3 * len(text))
    row.place(draw.array(text, tones, cell=28), 0, 0)
    for left, right in pairs:
        x1, x2, y = 28 * left + 14, 28 * right + 14, 52 + 3 * (right - left)
        tone = "focus" if right in now else "plain"
        row.line([(x1, 47), (x1, y), (x2, y), (x2, 47)], tone)
    waiting = draw.array(
        stack,
        dict.fromkeys(range(len(stack)), "mark"),
        title="스택 (오른쪽이 맨 위)",
        labels=(),
        slots=3,
    )
    key = {
        "focus": "지금",
        "mark": "기다림",
        "done": "짝 찾음",
        "bad": "짝 없음",
    }
    return draw.stack(row, waiting, draw.legend(key))


def pairing(text: str = EXAMPLE) -> Iterator[Frame]:
    words = text.split()[1:]
    draw.require(
        len(words) <= 4 and max(map(len, words)) <= 12,
        "길이가 12 이하인 문자열 4개까지만 그릴 수 있습니다.",
    )
    pairs: list[tuple[int, int]] = []
    earlier: list[int] = []
    for step in trace(
        "solution.py", text, after=["open", "close"], returns="is_balanced"
    ):
        word, i, stack = step["text"], step["i"], step["stack"]
        now = {i: "focus"}
        if step.name == "open":
            caption = f"{i}번은 여는 괄호다. 짝이 올 때까지 스택에 둔다."
        elif step.name == "close":
            pairs.append((earlier[-1], i))
            caption = (
                f"{i}번 닫는 괄호의 짝은 맨 위에 있던 {earlier[-1]}번이다. "
                "스택에서 꺼낸다."
            )
        elif step.value:
            now, caption = {}, "다 읽었고 스택이 비었다. YES다."
        elif stack:
            now = dict.fromkeys(stack, "bad")
            caption = f"다 읽었는데 여는 괄호 {len(stack)}개가 남았다. NO다."
        else:
            now = {i: "bad"}
            caption = f"{i}번은 닫는 괄호인데 스택이 비어 있다. NO다."
        yield Frame(caption, brackets(word, stack, pairs, now), step=step)
        earlier = stack
        if step.event == "return":
            pairs = []
