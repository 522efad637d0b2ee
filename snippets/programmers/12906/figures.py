from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[2, 2, 7, 7, 7, 2, 5]"


def keeping(text: str = EXAMPLE) -> Iterator[Frame]:
    [arr] = gen.values(text)
    draw.require(len(arr) <= 10, "길이가 10 이하일 때만 그릴 수 있습니다.")
    key = draw.legend({"focus": "지금", "mark": "비교한 수", "muted": "버림"})
    dropped: dict[int, str] = {}
    height = 0
    for i, step in enumerate(trace("solution.py", text, after="compare")):
        kept, x = step["kept"], step["x"]
        pile = {height - 1: "mark"} if height else {}
        if len(kept) == height:
            caption = f"새 수({x})가 맨 위와 같으므로 버린다."
            dropped[i] = "muted"
        else:
            pile[height] = "focus"
            caption = (
                f"새 수({x})가 맨 위의 수({kept[-2]})와 다르므로 넣는다."
                if height
                else "스택이 비어 있으므로 첫 수는 그냥 넣는다."
            )
        height = len(kept)
        yield Frame(
            caption,
            draw.array(arr, dropped | {i: "focus"}, title="arr", labels=()),
            draw.array(
                kept,
                pile,
                title="kept (오른쪽이 맨 위)",
                labels=(),
                slots=len(arr),
            ),
            key,
            step=step,
        )
