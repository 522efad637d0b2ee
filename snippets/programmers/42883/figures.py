from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments("5281946", 3)


def erase(text: str = EXAMPLE) -> Iterator[Frame]:
    number, _ = gen.values(text)
    draw.require(len(number) <= 10, "10자리까지만 그릴 수 있습니다.")
    position = 0
    before: list[str] = []
    for step in trace("solution.py", text, after=["erase", "keep", "cut"]):
        stack, digit, k = step["stack"], step["digit"], step["k"]
        seen = dict.fromkeys(range(position), "muted")
        if step.name == "erase":
            caption = f"맨 위의 숫자를 지운다({before[-1]} < {digit})."
            shown, tones = before, {len(stack): "bad"}
            seen[position] = "focus"
        elif step.name == "keep":
            if not before:
                caption = "스택이 비어 있으므로 그냥 넣는다."
            elif before[-1] >= digit:
                caption = f"{before[-1]} ≥ {digit}이므로 지우지 않고 넣는다."
            else:
                caption = "지울 횟수를 다 썼으므로 그냥 넣는다."
            shown, tones = stack, {len(before): "focus"}
            seen[position] = "focus"
            position += 1
        else:
            caption = f"남은 횟수만큼 뒤에서 {k}개를 지운다. " if k else ""
            caption += f"답은 {step['answer']}이다."
            shown = stack
            tones = {
                i: "done" if i < step["length"] else "bad"
                for i in range(len(stack))
            }
        yield Frame(
            caption,
            draw.array(number, seen, title="number", labels=()),
            draw.array(
                shown,
                tones,
                title=f"stack (k = {k})",
                labels=(),
                slots=len(number),
            ),
            step=step,
        )
        before = stack
