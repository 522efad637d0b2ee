from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "ABC\nBACC"


def filling(text: str = EXAMPLE) -> Iterator[Frame]:
    longest = max(map(len, text.split()))
    draw.require(
        longest <= 5, "두 문자열이 5글자 이하일 때만 그릴 수 있습니다."
    )
    for step in trace("solution.py", text, after=["same", "differ"]):
        a, b, i, j, dp = (step[x] for x in ("a", "b", "i", "j", "dp"))
        if a[i - 1] == b[j - 1]:
            sources = [(i - 1, j - 1)]
            reason = "같다. 둘을 짝짓고 대각선 칸에 1을 더한다"
            formula = f"{dp[i - 1][j - 1]} + 1"
        else:
            sources = [(i - 1, j), (i, j - 1)]
            reason = "다르다. 한쪽을 버려야 하므로 위와 왼쪽 중 큰 값을 쓴다"
            formula = f"max({dp[i - 1][j]}, {dp[i][j - 1]})"
        shown = [
            [x if (r, c) <= (i, j) or c == 0 else None for c, x in cells]
            for r, cells in enumerate(map(enumerate, dp))
        ]
        picture = draw.grid(
            shown,
            dict.fromkeys(sources, "mark") | {(i, j): "focus"},
            row_labels=["빈", *a],
            col_labels=["빈", *b],
            arrows=[(source, (i, j)) for source in sources],
            cell=46,
        )
        yield Frame(
            f"{a[:i]}, {b[:j]}의 마지막 글자가 {reason}.",
            picture,
            draw.label(f"dp[{i}][{j}] = {formula} = {dp[i][j]}"),
            draw.legend({"focus": "구할 칸", "mark": "읽는 칸"}),
            step=step,
        )


def way_back() -> Iterator[Frame]:
    """완성된 표에서 답이 어느 칸을 거쳐 왔는지 읽는다."""
    [step] = trace("solution.py", "STRING\nSORTING", returns="lcs_length")
    a, b, dp, i, j = (step[x] for x in ("a", "b", "dp", "n", "m"))
    tones, found = {}, ""
    while i and j:
        if a[i - 1] != b[j - 1]:
            tones[i, j] = "mark"
            i, j = (i - 1, j) if dp[i - 1][j] == dp[i][j] else (i, j - 1)
            continue
        tones[i, j], found = "focus", a[i - 1] + found
        yield Frame(
            f"dp[{i}][{j}]에서 {found[0]}끼리 짝짓고 대각선으로 간다. "
            f"앞쪽에서 찾을 짝은 {dp[i - 1][j - 1]}개다.",
            draw.grid(dp, tones, row_labels=["빈", *a], col_labels=["빈", *b]),
            draw.label(f"모은 글자: {found}"),
            draw.legend({"focus": "짝지은 칸", "mark": "글자를 버린 칸"}),
        )
        i, j = i - 1, j - 1
