from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3 6\n1\n2\n3"


def rows(text: str = EXAMPLE) -> Iterator[Frame]:
    """동전 하나를 마칠 때마다의 dp를 쌓아서 보인다."""
    n, k = map(int, text.split()[:2])
    draw.require(
        n <= 6 and k <= 10, "n이 6 이하, k가 10 이하일 때만 그릴 수 있습니다."
    )
    base, *steps = trace("solution.py", text, after=["base", "coin"])
    table = [base["dp"]]

    def picture(tones: dict[tuple[int, int], str]) -> draw.Canvas:
        return draw.grid(
            table + [[None] * (k + 1)] * (n + 1 - len(table)),
            tones,
            title="열: 금액, 행: 새로 쓰는 동전",
            row_labels=["없음", *(f"{coin}원" for coin in base["coins"])],
            col_labels=range(k + 1),
        )

    yield Frame(
        "동전이 없으면 0원만 만들 수 있다. 아무것도 내지 않는 한 가지다.",
        picture({(0, 0): "focus"}),
        step=base,
    )
    for i, step in enumerate(steps, 1):
        coin, dp, without = step["coin"], step["dp"], table[-1][k]
        table.append(dp)
        tones = {(i - 1, k): "mark", (i, k): "focus"}
        caption = f"{coin}원짜리는 {k}원보다 커서 어느 칸도 바뀌지 않는다."
        formula = f"{dp[k]}"
        key = {"focus": "구할 칸", "mark": "안 쓰는 방법"}
        if coin <= k:
            tones[i, k - coin] = "done"
            key["done"] = "쓰는 방법"
            caption = (
                f"{k}원을 만들 때 {coin}원짜리를 안 쓰는 방법은 "
                f"{without}가지다. 쓰는 방법은 같은 줄의 {k - coin}원 칸에 "
                f"적힌 {dp[k - coin]}가지다."
            )
            formula = f"{without} + {dp[k - coin]} = {dp[k]}"
        yield Frame(
            caption,
            picture(tones),
            draw.label(f"dp[{k}] = {formula}"),
            draw.legend(key),
            step=step,
        )
