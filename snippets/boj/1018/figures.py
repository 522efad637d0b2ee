from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = """9 9
WWWWWBWBW
BWBWBWBWB
BBWBWBWBW
BWBWBWBWB
WBWBBBWBW
WWBWBWBWB
WBWBWBWWW
BWBWBWBWB
WBBBWBWBW"""


def pieces(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split()[:2])
    draw.require(max(n, m) <= 11, "N과 M이 11 이하일 때만 그릴 수 있습니다.")
    key = draw.legend({"bad": "다시 칠할 칸", "muted": "잘려 나간 칸"})
    steps = trace("solution.py", text, returns="repaint", after="keep")
    for piece, step in zip(steps[::2], steps[1::2]):
        board, top, left = piece["board"], piece["top"], piece["left"]
        count = piece["count"]
        pattern = "WB" if piece.value == count else "BW"
        tones = {(r, c): "muted" for r in range(n) for c in range(m)}
        for r in range(8):
            for c in range(8):
                same = board[top + r][left + c] == pattern[(r + c) % 2]
                tones[top + r, left + c] = "plain" if same else "bad"
        picture = draw.grid(
            board,
            tones,
            row_labels=range(n),
            col_labels=range(m),
            boxes=[((top, left), (top + 7, left + 7), "focus")],
            cell=23,
        )
        caption = (
            f"{top}행 {left}열부터 자른다. W로 시작하려면 {count}칸, "
            f"B로 시작하려면 {64 - count}칸을 칠한다. "
        )
        if step is steps[-1]:
            caption += f"다 보았으므로 답은 {step['best']}이다."
        else:
            caption += f"지금까지의 최솟값은 {step['best']}이다."
        yield Frame(caption, picture, key, step=step)
