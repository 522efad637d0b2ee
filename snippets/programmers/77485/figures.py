from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(3, 4, [[1, 2, 3, 4], [1, 1, 2, 2]])
WAYS = ["오른쪽으로", "아래로", "왼쪽으로", "위로"]


def carrying(text: str = EXAMPLE) -> Iterator[Frame]:
    rows, columns, queries = gen.values(text)
    frames = sum(2 * (x2 - x1 + y2 - y1) + 1 for x1, y1, x2, y2 in queries)
    draw.require(
        max(rows, columns) <= 7 and frames <= 50,
        "7 × 7 이하의 격자에서 50걸음쯤까지만 그릴 수 있습니다.",
    )
    tones: dict[tuple[int, int], str] = {}
    for step in trace("solution.py", text, after=["pick", "swap"]):
        x1, y1, x2, y2 = step["query"]
        first, here = (x1 - 1, y1 - 1), (step["r"], step["c"])
        if step.name == "pick":
            tones = {}
            caption = f"회전 {step['query']}. 왼쪽 위 칸의 수를 든다."
        else:
            tones[here] = "done"
            caption = f"{WAYS[step['d']]} 가서, 들고 온 수와 맞바꾼다."
            if here == first:
                caption += f" 한 바퀴를 돌았다. 답은 {step['smallest']}이다."
        yield Frame(
            caption,
            draw.grid(
                step["grid"],
                tones | {here: "focus"},
                row_labels=range(1, rows + 1),
                col_labels=range(1, columns + 1),
                boxes=[(first, (x2 - 1, y2 - 1), "mark")],
            ),
            draw.label(
                f"carry = {step['carry']}, smallest = {step['smallest']}"
            ),
            draw.legend({"focus": "지금 칸", "done": "새 수를 놓은 칸"}),
            step=step,
        )
