from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6\n50 -8 300 50 7 -8"


def ranking(text: str = EXAMPLE) -> Iterator[Frame]:
    given = text.split()[1:]
    width = max(32, 8 * max(map(len, given)) + 8)
    draw.require(
        len(given) * width <= 340,
        "수가 10개(큰 수는 3개) 이하일 때만 그릴 수 있습니다.",
    )
    for step in trace("solution.py", text, after=["sort", "rank", "replace"]):
        values, ordered = step["values"], step["ordered"]
        result, here, there = [], {}, {}
        if step.name == "sort":
            caption = f"서로 다른 값 {len(ordered)}개를 작은 것부터 놓는다."
        elif step.name == "rank":
            caption = "값마다 인덱스를 rank에 저장한다. 칸 위의 작은 수다."
        else:
            result = step["result"]
            here = {len(result) - 1: "focus"}
            there = dict.fromkeys(range(result[-1]), "mark")
            there[result[-1]] = "focus"
            caption = (
                f"rank[{step['value']}] = {result[-1]}. "
                f"ordered에서 그 왼쪽에 있는 값이 {result[-1]}개다."
            )
        ranks = step["rank"].values() if "rank" in step else [""]
        yield Frame(
            caption,
            draw.array(values, here, title="입력", labels=(), cell=width),
            draw.array(
                ordered, there, title="ordered", labels=ranks, cell=width
            ),
            draw.array(
                result,
                here,
                title="답",
                labels=(),
                slots=len(values),
                cell=width,
            ),
            draw.legend({"focus": "바꾸는 값", "mark": "더 작은 값"}),
            step=step,
        )
