from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "11"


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
    n = int(text)
    draw.require(n <= 12, "N이 12 이하일 때만 그릴 수 있습니다.")
    *steps, end = trace(
        "solution.py", text, after="cell", returns="fewest_steps"
    )
    yield Frame(
        "1은 이미 1이므로 연산이 필요 없다. dp[1]은 0이다.",
        table(end["dp"], 1, {1: "focus"}),
    )
    for step in steps:
        x, dp = step["x"], step["dp"]
        moves = {f"{x} - 1": x - 1}
        moves |= {f"{x} ÷ {d}": x // d for d in (3, 2) if x % d == 0}
        listed = ", ".join(f"{move} = {to}" for move, to in moves.items())
        counts = ", ".join(str(dp[to]) for to in moves.values())
        if len(moves) == 1:
            caption = f"할 수 있는 연산은 {listed}뿐이다. 그 칸에 1을 더한다."
        else:
            caption = (
                f"할 수 있는 연산은 {listed}이다. "
                "남은 횟수가 가장 적은 쪽에 1을 더한다."
            )
            counts = f"min({counts})"
        if x == n:
            caption += f" 답은 {dp[n]}번이다."
        tones = dict.fromkeys(moves.values(), "mark") | {x: "focus"}
        yield Frame(
            caption,
            table(dp, x, tones),
            draw.label(f"dp[{x}] = {counts} + 1 = {dp[x]}"),
            draw.legend({"focus": "구할 칸", "mark": "읽는 칸"}),
            step=step,
        )
