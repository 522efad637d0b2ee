from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments([7, 2, 1, 6, 3, 1, 5])


def rows(text: str = EXAMPLE) -> Iterator[Frame]:
    [money] = gen.values(text)
    draw.require(len(money) <= 8, "집이 8채 이하일 때만 그릴 수 있습니다.")
    results: list[int] = []
    for step in trace("solution.py", text, after=["first", "choose"]):
        dp, row = step["dp"], step["row"]
        offset = len(results)  # 둘째 줄은 한 집 뒤에서 시작한다.
        left_out = 0 if offset else len(money) - 1
        if step.name == "first":
            i = 1
            caption = (
                f"{'첫' if offset else '마지막'} 집을 뺀 줄이다. "
                "처음 두 집에서는 돈이 더 많은 한 집만 턴다."
            )
            tones = {offset: "focus", offset + 1: "focus"}
        else:
            i = step["i"]
            caption = (
                f"{i}번 집을 두면 {dp[i - 1]}, 털면 {dp[i - 2]} + {row[i]} = "
                f"{dp[i - 2] + row[i]}이다. 큰 쪽을 저장한다."
            )
            tones = {offset + i - back: "mark" for back in (1, 2)}
            tones[offset + i] = "focus"
        if i == len(row) - 1:
            results.append(dp[i])
        if len(results) == 2:
            caption += (
                f" 두 줄의 결과 {results[0]}, {results[1]} 가운데 "
                "큰 쪽이 답이다."
            )
        filled = [None] * offset + dp[: i + 1]
        filled += [None] * (len(money) - len(filled))
        labels = [
            "" if house == left_out else house - offset
            for house in range(len(money))
        ]
        out = {left_out: "muted"}
        houses = out | {offset + i: "focus"}
        yield Frame(
            caption,
            draw.array(money, houses, title="row", labels=labels, cell=40),
            draw.array(filled, out | tones, title="dp", labels=(), cell=40),
            step=step,
        )
