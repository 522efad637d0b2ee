from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "7\n6 2 4 7 1 8 3"


def table(
    a: list[int], dp: list[int], known: int, columns: dict[int, str]
) -> draw.Canvas:
    return draw.grid(
        [a, [x if i <= known else None for i, x in enumerate(dp)]],
        {(r, i): tone for i, tone in columns.items() for r in (0, 1)},
        row_labels=["a", "dp"],
        col_labels=range(len(a)),
    )


def filling(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 10, "N이 10 이하일 때만 그릴 수 있습니다.")
    *steps, end = trace(
        "solution.py", text, after="cell", returns="lis_length"
    )
    for step in steps:
        a, dp, i = step["a"], step["dp"], step["i"]
        smaller = [j for j in range(i) if a[j] < a[i]]
        caption = f"앞에 {a[i]}보다 작은 수가 없다. 혼자서 길이 1이다."
        formula = "1"
        if smaller:
            best = next(j for j in smaller if dp[j] + 1 == dp[i])
            caption = (
                f"앞에서 {a[i]}보다 작은 수를 찾는다. "
                f"그중 dp가 가장 큰 {best}번 자리의 {a[best]} 뒤에 붙인다."
            )
            formula = f"dp[{best}] + 1 = {dp[i]}"
        tones = dict.fromkeys(smaller, "mark") | {i: "focus"}
        yield Frame(
            caption,
            table(a, dp, i, tones),
            draw.label(f"dp[{i}] = {formula}"),
            draw.legend({"focus": "이번 수", "mark": "앞의 더 작은 수"}),
            step=step,
        )
    # 길이가 하나씩 줄어드는 칸을 뒤에서부터 모으면 수열 자체가 나온다.
    chain = [dp.index(end.value)]
    for j in reversed(range(chain[0])):
        if a[j] < a[chain[0]] and dp[j] + 1 == dp[chain[0]]:
            chain.insert(0, j)
    yield Frame(
        f"표의 최댓값은 {end.value}이다. 그 길이의 부분 수열 하나는 "
        f"{', '.join(str(a[i]) for i in chain)}이다.",
        table(a, dp, n, dict.fromkeys(chain, "done")),
        step=end,
    )
