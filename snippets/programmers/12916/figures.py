from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace


def counting(text: str = '"PuppY"') -> Iterator[Frame]:
    [given] = gen.values(text)
    draw.require(len(given) <= 10, "10글자까지만 그릴 수 있습니다.")
    for i, step in enumerate(trace("solution.py", text, after="count")):
        letter, p, y = step["letter"], step["p_count"], step["y_count"]
        if letter in "py":
            caption = f"{letter}의 개수를 1 늘린다."
        else:
            caption = "p도 y도 아니므로 지나간다."
        if i == len(given) - 1:
            caption += " 끝까지 센 두 개수가 "
            caption += "같으므로 참이다." if p == y else "다르므로 거짓이다."
        yield Frame(
            caption,
            draw.array(given, title="받은 문자열", labels=()),
            draw.array(
                step["s"], {i: "focus"}, title="소문자로 바꾼 것", labels=()
            ),
            draw.label(f"p {p}개, y {y}개"),
            step=step,
        )
