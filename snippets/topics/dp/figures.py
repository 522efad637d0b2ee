from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "1 3 4\n6"


def calls() -> Iterator[Frame]:
    steps = trace("template.py", EXAMPLE, calls="plain")
    amounts = {node: step["x"] for node, step in enumerate(steps)}
    parents, latest = {}, {-1: -1}
    for node, step in enumerate(steps):
        parents[node], latest[step.depth] = latest[step.depth - 1], node

    def frame(caption: str, tones: dict[int, str]) -> Frame:
        return Frame(caption, draw.tree(parents, tones, labels=amounts))

    yield frame(f"동전 하나를 뺄 때마다 갈라져 {len(steps)}번 호출한다.", {})
    for x in (3, 2):
        same = [node for node in amounts if amounts[node] == x]
        yield frame(
            f"강조한 {x}원 문제를 {len(same)}번 푼다. "
            "어떻게 왔든 그 아래의 모양은 똑같다.",
            dict.fromkeys(same, "focus"),
        )
    memoised = trace("template.py", EXAMPLE, calls="fewest")
    solved = {step["x"] for step in memoised}
    first = [list(amounts.values()).index(x) for x in sorted(solved)]
    yield frame(
        f"답을 저장해 두면 강조한 {len(solved)}개만 계산한다. "
        "나머지는 저장해 둔 답을 읽거나 아예 호출하지 않는다.",
        dict.fromkeys(amounts, "muted") | dict.fromkeys(first, "focus"),
    )


def table() -> Iterator[Frame]:
    for step in trace("template.py", EXAMPLE, after="cell"):
        x, dp = step["x"], step["dp"]
        sources = [x - coin for coin in step["coins"] if coin <= x]
        cells = draw.array(
            dp[: x + 1] + [None] * (len(dp) - x - 1),
            dict.fromkeys(sources, "mark") | {x: "focus"},
            labels=(),
            cell=44,
        )
        picture = draw.Canvas(cells.width, 124)
        picture.place(cells, 0, 76)
        for amount in range(len(dp)):
            picture.text(
                44 * amount + 22, 117, f"{amount}원", "muted", size=11
            )
        for rank, source in enumerate(sources):
            coin, rise = x - source, 12 + 24 * rank
            start, end = 44 * source + 22, 44 * x + 10 + 13 * rank
            tone = "focus" if dp[source] + 1 == dp[x] else "muted"
            picture.arc((start, 74), (end, 74), rise, tone)
            picture.text((start + end) / 2 - 14, 66 - rise, f"{coin}원", tone)
        counts = ", ".join(str(dp[source]) for source in sources)
        rests = "이나 ".join(f"{source}원" for source in sources)
        best = "가장 적게 드는 쪽" if len(sources) > 1 else "그 칸의 값"
        yield Frame(
            f"{x}원에서 마지막 동전을 빼면 {rests}이 남는다. "
            f"{best}에 한 개를 더해 {dp[x]}개다.",
            picture,
            draw.label(f"dp[{x}] = min({counts}) + 1 = {dp[x]}"),
            draw.legend({"focus": "구할 칸", "mark": "읽는 칸"}),
            step=step,
        )
