from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 137\n1\n5\n20\n60\n180"


def paying(text: str = EXAMPLE) -> Iterator[Frame]:
    steps = trace("solution.py", text, before="pay", after="pay")
    rows: list[list[object]] = [
        [coin, None, None] for coin in reversed(steps[0]["coins"])
    ]
    for row, (before, step) in enumerate(zip(steps[::2], steps[1::2])):
        coin, k, count = step["coin"], step["k"], step["count"]
        used = count - before["count"]
        rows[row] = [coin, used, k]
        if used:
            caption = f"{before['k']}원 가운데 {coin * used}원을 "
            caption += f"{coin}원짜리 {used}개로 낸다."
        else:
            caption = f"{coin}원짜리는 남은 {k}원보다 커서 쓰지 않는다."
        if row == len(rows) - 1:
            caption += f" 모두 {count}개를 썼다."
        tones = {
            (r, c): "focus" if r == row else "done"
            for r in range(row + 1)
            for c in range(3)
        }
        head = ["동전", "개수", "잔액"]
        yield Frame(
            caption,
            draw.grid(rows, tones, col_labels=head),
            draw.label(f"count = {count}"),
            step=step,
        )
