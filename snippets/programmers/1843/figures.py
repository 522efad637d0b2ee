from collections.abc import Iterator

from haeseol import Frame, Step, draw, gen, trace

EXAMPLE = gen.arguments(["6", "-", "4", "-", "9", "-", "5"])
UNSET = 10**9


def tables(step: Step, tones: dict[tuple[int, int], str]) -> draw.Canvas:
    n = step["n"]
    below = {(i, j): "muted" for i in range(n) for j in range(i)}
    grids = [
        draw.grid(
            [
                [None if abs(value) == UNSET else value for value in row]
                for row in step[name]
            ],
            below | tones,
            title=name,
            row_labels=range(n),
            col_labels=range(n),
            cell=28 if n == 5 else 34,
        )
        for name in ("high", "low")
    ]
    return draw.beside(*grids, gap=10)


def signed(value: int) -> str:
    return f"({value})" if value < 0 else str(value)


def intervals(text: str = EXAMPLE) -> Iterator[Frame]:
    [arr] = gen.values(text)
    draw.require(
        len(arr) <= 9 and all(len(token) <= 2 for token in arr),
        "두 자리 이하의 수 5개까지만 그릴 수 있습니다.",
    )
    labels = ["" if t % 2 else t // 2 for t in range(len(arr))]
    steps = trace("solution.py", text, after=["single", "split"])
    for step in steps:
        if step.name == "single":
            caption = "수 하나인 구간은 그 수가 최댓값이자 최솟값이다."
            tokens = dict.fromkeys(range(0, len(arr), 2), "focus")
            tones = {(i, i): "focus" for i in range(step["n"])}
        else:
            i, j, k = step["i"], step["j"], step["k"]
            high, low, sign = step["high"], step["low"], arr[2 * k + 1]
            for_big, for_small = (high, low) if sign == "+" else (low, high)
            caption = (
                f"{i}~{j}번을 {k}번 뒤에서 나눈다. 크게는 {high[i][k]} {sign} "
                f"{signed(for_big[k + 1][j])} = {step['big']}, 작게는 "
                f"{low[i][k]} {sign} {signed(for_small[k + 1][j])} = "
                f"{step['small']}이다."
            )
            tokens = dict.fromkeys(range(2 * i, 2 * j + 1), "mark")
            tokens[2 * k + 1] = "focus"
            tones = {(i, k): "mark", (k + 1, j): "mark", (i, j): "focus"}
        if step is steps[-1]:
            caption += f" 답은 high의 오른쪽 위인 {step['high'][0][-1]}이다."
        yield Frame(
            caption,
            draw.array(arr, tokens, labels=labels, cell=32),
            tables(step, tones),
            step=step,
        )
