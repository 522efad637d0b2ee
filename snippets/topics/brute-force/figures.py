from collections.abc import Iterator

from haeseol import Frame, Table, draw, trace

EXAMPLE = "10 3 5 7 5\n4 -2 1\n3 3 2 2 2"


def pairs() -> Iterator[Frame]:
    sums: dict[tuple[int, int], int] = {}
    key = draw.legend(
        {"focus": "지금", "done": "찾은 쌍", "muted": "보지 않음"}
    )
    for step in trace("template.py", EXAMPLE, after="check"):
        prices, money, i, j = (step[x] for x in ("prices", "money", "i", "j"))
        sums[i, j] = prices[i] + prices[j]
        at = range(len(prices))
        tones = {(r, c): "muted" for r in at for c in at if c <= r}
        tones |= {cell: "done" for cell in sums if sums[cell] == money}
        picture = draw.grid(
            [[sums.get((r, c)) for c in at] for r in at],
            tones | {(i, j): "focus"},
            title=f"prices = {prices}",
            row_labels=[f"i={r}" for r in at],
            col_labels=[f"j={c}" for c in at],
            cell=36,
        )
        caption = f"{i}번과 {j}번의 합은 {sums[i, j]}이다. "
        if sums[i, j] == money:
            caption += f"찾은 쌍은 이제 {step['count']}개다."
        else:
            caption += "넘어간다."
        yield Frame(caption, picture, key, step=step)


def walks() -> Table:
    rows = [
        [" → ".join(map(str, step["order"])), step["walked"], step["best"]]
        for step in trace("template.py", EXAMPLE, after="keep")
    ]
    return Table(["들르는 순서", "거리", "지금까지의 최솟값"], rows)
