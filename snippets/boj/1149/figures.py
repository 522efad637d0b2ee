from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "4\n2 3 7\n1 8 9\n6 2 4\n5 1 8"
COLOURS = ["빨강", "초록", "파랑"]

Cell = tuple[int, int]


def tables(
    cost: list[list[int]],
    dp: list[list[int]],
    i: int,
    tones: dict[Cell, str],
    arrows: list[tuple[Cell, Cell]],
) -> draw.Canvas:
    # 파랑이나 초록 톤은 집의 색과 헷갈리므로 focus만 쓴다.
    known = [row if r <= i else [None] * 3 for r, row in enumerate(dp)]
    houses = [f"{r}번" for r in range(len(cost))]
    return draw.beside(
        draw.grid(
            cost,
            tones,
            title="cost",
            row_labels=houses,
            col_labels=COLOURS,
            cell=44,
        ),
        draw.grid(
            known,
            tones,
            title="dp",
            col_labels=COLOURS,
            arrows=arrows,
            cell=44,
        ),
    )


def filling(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 5, "집이 5채 이하일 때만 그릴 수 있습니다.")
    first, *steps, end = trace(
        "solution.py", text, after=["first", "house"], returns="cheapest"
    )
    cost, dp = end["cost"], end["dp"]
    tones = {(0, c): "focus" for c in range(3)}
    yield Frame(
        "0번 집은 앞집이 없으므로 자기 비용을 그대로 저장한다.",
        tables(cost, dp, 0, tones, []),
        step=first,
    )
    for step in steps:
        i, prev = step["i"], step["prev"]
        arrows, sums = [], []
        for c in range(3):
            a, b = (other for other in range(3) if other != c)
            arrows.append(((i - 1, a if prev[a] <= prev[b] else b), (i, c)))
            sums.append(
                draw.label(
                    f"{COLOURS[c]}: min({prev[a]}, {prev[b]})"
                    f" + {cost[i][c]} = {dp[i][c]}"
                )
            )
        tones = {(i, c): "focus" for c in range(3)}
        yield Frame(
            f"{i}번 집의 색마다, 윗줄의 다른 두 색 가운데 싼 쪽에 잇는다. "
            "화살표가 고른 쪽이다.",
            tables(cost, dp, i, tones, arrows),
            draw.stack(*sums, gap=2),
            step=step,
        )
    # 답의 칸에서 화살표를 거꾸로 따라가면 집마다 칠한 색이 나온다.
    chosen, c = {}, -1
    for i in reversed(range(n)):
        _, c = min((dp[i][other], other) for other in range(3) if other != c)
        chosen[i, c] = "focus"
    path = sorted(chosen)
    yield Frame(
        f"마지막 줄의 최솟값은 {end.value}이다. 이 값이 온 길대로 "
        f"{', '.join(COLOURS[c] for _, c in path)} 순서로 칠하면 된다.",
        tables(cost, dp, n, chosen, list(zip(path, path[1:]))),
        step=end,
    )
