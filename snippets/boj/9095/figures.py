from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3\n5\n1\n6"


def table(dp: list[int], x: int, tones: dict[int, str]) -> draw.Canvas:
    """1번 칸부터 그리고, x번 칸까지만 값을 보인다."""
    numbers = range(1, len(dp))
    return draw.array(
        [dp[i] if i <= x else None for i in numbers],
        {i - 1: tone for i, tone in tones.items()},
        title="dp",
        labels=numbers,
    )


def filling(text: str = EXAMPLE) -> Iterator[Frame]:
    count, *asked = map(int, text.split())
    draw.require(count <= 10, "T가 10 이하일 때만 그릴 수 있습니다.")
    base, *steps = trace("solution.py", text, after=["base", "cell"])
    yield Frame(
        "합이 1, 2, 3인 식은 직접 세어 저장한다.",
        table(base["dp"], 3, dict.fromkeys((1, 2, 3), "focus")),
        step=base,
    )
    for step in steps:
        x, dp = step["x"], step["dp"]
        sources = [x - 1, x - 2, x - 3]
        terms = " + ".join(str(dp[i]) for i in sources)
        yield Frame(
            f"합이 {x}인 식 가운데 1로 끝나는 것은 {dp[x - 1]}개, "
            f"2로 끝나는 것은 {dp[x - 2]}개, "
            f"3으로 끝나는 것은 {dp[x - 3]}개다.",
            table(dp, x, dict.fromkeys(sources, "mark") | {x: "focus"}),
            draw.label(f"dp[{x}] = {terms} = {dp[x]}"),
            draw.legend({"focus": "구할 칸", "mark": "읽는 칸"}),
            step=step,
        )
    answers = ", ".join(str(dp[n]) for n in asked)
    yield Frame(
        f"입력이 묻는 칸을 차례로 읽으면 {answers}이다.",
        table(dp, x, dict.fromkeys(asked, "done")),
        draw.legend({"done": "입력이 묻는 칸"}),
    )
