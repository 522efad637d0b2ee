from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6\n2\n5\n4\n1\n7\n3"

Cell = tuple[int, int]


def table(
    score: list[int], dp: list[int], i: int, tones: dict[Cell, str]
) -> draw.Canvas:
    return draw.grid(
        [score, [x if j <= i else None for j, x in enumerate(dp)]],
        tones,
        row_labels=["점수", "dp"],
        col_labels=["바닥", *range(1, len(dp))],
    )


def filling(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 7, "계단이 7개 이하일 때만 그릴 수 있습니다.")
    base, *steps = trace("solution.py", text, after=["base", "cell"])
    score, known = base["score"], min(n, 2)
    caption = "1번 계단에서 멈추면 그 계단의 점수만 얻는다."
    if n >= 2:
        caption += " 2번 계단까지는 둘 다 밟는 것이 최선이다."
    tones = {(1, i): "focus" for i in range(1, known + 1)}
    yield Frame(caption, table(score, base["dp"], known, tones), step=base)
    for step in steps:
        i, dp, jump, walk = (step[x] for x in ("i", "dp", "jump", "walk"))
        tones = {(1, i - 2): "mark", (1, i - 3): "done", (0, i - 1): "done"}
        tones |= {(0, i): "focus", (1, i): "focus"}
        yield Frame(
            f"{i}번 계단에 오기 전까지의 점수는 {i - 1}번을 건너뛰면 "
            f"{jump}점, 밟으면 {walk}점이다."
            + f" 마지막 계단이므로 답은 {dp[i]}점이다."
            * (i == n),
            table(score, dp, i, tones),
            draw.label(
                f"max({jump}, {dp[i - 3]} + {score[i - 1]})"
                f" + {score[i]} = {dp[i]}"
            ),
            draw.legend(
                {
                    "focus": "이번 계단",
                    "mark": f"{i - 1}번을 건너뜀",
                    "done": f"{i - 1}번을 밟음",
                }
            ),
            step=step,
        )
