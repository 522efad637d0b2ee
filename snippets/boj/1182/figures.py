from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3 2\n2 -1 3"

# 정한 수의 개수와, 그 세로줄에서 위로부터 센 자리.
Node = tuple[int, int]


def branches(text: str = EXAMPLE) -> Iterator[Frame]:
    n, target, *numbers = map(int, text.split())
    draw.require(n <= 4, "N이 4 이하일 때만 그릴 수 있습니다.")
    checks = iter(trace("solution.py", text, before="check"))
    steps = trace("solution.py", text, returns="count")
    totals: dict[Node, int] = {}
    for step in steps:
        i = step["i"]
        totals[i, sum(level == i for level, _ in totals)] = step["total"]

    def centre(node: Node) -> tuple[float, float]:
        i, row = node
        return 29 + 69 * i, 22 + 24 * 2 ** (n - i) * (row + 0.5)

    ends: dict[Node, str] = {}
    for leaf, step in enumerate(s for s in steps if s["i"] == n):
        route = [(i, leaf >> (n - i)) for i in range(n + 1)]
        chosen = [x for x, (_, row) in zip(numbers, route[1:]) if row % 2 == 0]
        ends[n, leaf] = "done" if step.value else "plain"
        caption = f"고른 수는 {chosen}, 합은 {step['total']}이다. "
        if step.value and not chosen:
            ends[n, leaf] = "bad"
            caption += "S와 같지만 공집합이므로 마지막에 뺀다."
        else:
            caption += "S와 같으므로 센다." if step.value else "S와 다르다."
        picture = draw.Canvas(58 + 69 * n, 22 + 24 * 2**n, caption)
        for i, number in enumerate(numbers, 1):
            picture.text(centre((i, 0))[0], 8, f"수 {number}", size=12)
        for node, total in totals.items():
            (i, row), (x, y) = node, centre(node)
            tone = "plain" if row << (n - i) <= leaf else "muted"
            if i:
                left, up = centre((i - 1, row // 2))
                line = "focus" if node in route else tone
                picture.line([(left + 27, up), (x - 27, y)], line)
            tone = ends.get(node, tone)
            label = "" if tone == "muted" else total
            picture.rect(x - 27, y - 10, 54, 20, tone, label=label, size=12)
        found = list(ends.values()).count("done")
        yield Frame(
            caption,
            picture,
            draw.legend({"done": f"합이 {target}인 부분수열: {found}개"}),
            step=next(checks),
        )
