from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "8\n2 -5 4 -1 3 2 -9 5"


def rows(
    a: list[int], dp: list[int], known: int, start: int, end: int
) -> draw.Canvas:
    """dp는 known번 칸까지 보이고, start부터 end까지의 구간을 칠한다."""
    return draw.stack(
        draw.array(a, dict.fromkeys(range(start, end + 1), "mark"), title="a"),
        draw.array(
            [x if i <= known else None for i, x in enumerate(dp)],
            {end: "focus"},
            title="dp",
            labels=(),
        ),
        draw.legend({"mark": "고른 구간", "focus": "그 구간의 합"}),
    )


def filling(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 9, "n이 9 이하일 때만 그릴 수 있습니다.")
    first, *steps, end = trace(
        "solution.py", text, after=["first", "cell"], returns="largest_sum"
    )
    a, dp = end["a"], end["dp"]
    yield Frame(
        "0번에서 끝나는 구간은 첫 수 하나뿐이다.",
        rows(a, dp, 0, 0, 0),
        step=first,
    )
    starts = [0]
    for step in steps:
        i = step["i"]
        caption = f"바로 앞에서 끝나는 구간의 최대 합은 {dp[i - 1]}이다. "
        if dp[i - 1] < 0:
            caption += f"음수이므로 버리고 {i}번에서 새로 시작한다."
            starts.append(i)
        else:
            caption += f"음수가 아니므로 그 뒤에 {i}번 수를 잇는다."
            starts.append(starts[-1])
        yield Frame(caption, rows(a, dp, i, starts[i], i), step=step)
    i = dp.index(end.value)
    yield Frame(
        f"표에서 가장 큰 값은 {i}번 칸에 있다. 답은 {end.value}이다.",
        rows(a, dp, n, starts[i], i),
        step=end,
    )
