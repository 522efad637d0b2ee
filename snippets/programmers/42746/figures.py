from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[85, 8, 102, 89]"


def neighbors(text: str = EXAMPLE) -> Iterator[Frame]:
    n = len(gen.values(text)[0])
    draw.require(n <= 8, "수가 8개 이하일 때만 그릴 수 있습니다.")
    given, ordered, joined = trace(
        "solution.py", text, after=["words", "sort", "join"]
    )
    [last] = trace("solution.py", text, returns="solution")
    yield Frame(
        "수를 문자열로 바꾼다. 아직 주어진 순서 그대로다.",
        draw.array(given["words"], labels=()),
        step=given,
    )
    words = ordered["words"]
    for i in range(n - 1):
        a, b = words[i : i + 2]
        same = a + b == b + a
        yield Frame(
            f"정렬한 뒤의 {i + 1}번째와 {i + 2}번째 수. 둘의 자리를 바꾸"
            + ("어도 결과가 같다." if same else "면 더 작아진다."),
            draw.array(words, {i: "focus", i + 1: "mark"}, labels=()),
            draw.label(f"그대로 두면 {a + b}"),
            draw.label(f"자리를 바꾸면 {b + a}", "muted"),
            step=ordered,
        )
    yield Frame(
        "모두 0이므로 0 하나만 돌려준다."
        if last.value == "0"
        else "앞에서부터 이어 붙인 것이 답이다.",
        draw.array(words, dict.fromkeys(range(n), "done"), labels=()),
        draw.label(f'"{last.value}"'),
        step=joined,
    )
