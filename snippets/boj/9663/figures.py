from collections.abc import Iterator
from itertools import product

from haeseol import Frame, Step, draw, trace


def positions(n: int) -> Iterator[tuple[Step, list[int]]]:
    """호출마다 그 단계와, 행 순서로 늘어놓은 퀸의 열."""
    queens: list[int] = []
    for step in trace("solution.py", str(n), calls="place", after="free"):
        if step.event == "call":
            queens = [*queens[: step.depth], step["bit"].bit_length() - 1]
        if step.event == "after" or len(queens) == n:
            yield step, queens


def board(
    n: int, queens: list[int], free: int | None = None, cell: int = 28
) -> draw.Canvas:
    """이진수와 방향이 같도록 0번 열을 오른쪽 끝에 그린다."""
    rows = [[""] * n for _ in range(n)]
    tones = {}
    for r, c in enumerate(queens):
        rows[r][n - 1 - c], tones[r, n - 1 - c] = "Q", "solid"
    if free is not None and len(queens) < n:
        for r, c in product([len(queens)], range(n)):
            rows[r][n - 1 - c] = "" if free >> c & 1 else "×"
            tones[r, n - 1 - c] = "focus" if free >> c & 1 else "muted"
    return draw.grid(
        rows,
        tones,
        row_labels=range(n),
        col_labels=reversed(range(n)),
        cell=cell,
    )


def search() -> Iterator[Frame]:
    previous = 0
    for step, queens in positions(4):
        row = len(queens)
        free = step["free"] if row < 4 else 0
        back = "되돌아가 " if row <= previous else ""
        caption = f"{back}{row - 1}행 {queens[-1]}열에 놓는다. "
        if row == 4:
            caption += "네 행을 모두 채워 배치 하나를 찾았다."
        elif free:
            caption += f"{row}행에 안전한 칸이 {free.bit_count()}개 있다."
        else:
            caption += f"{row}행이 모두 막혀 더 내려가지 않는다."
        previous = row
        yield Frame(
            caption,
            board(4, queens, free, cell=42),
            draw.legend({"focus": "안전한 칸", "muted": "공격받는 칸(×)"}),
            step=step,
        )


def masks() -> Iterator[Frame]:
    n, seen = 6, list(positions(6))
    answer = next(queens for _, queens in seen if len(queens) == n)
    names = ["cols", "left", "right", "free"]
    for step, queens in seen:
        if len(queens) == n or queens != answer[: len(queens)]:
            continue
        rows = [f"{step[name] & step['full']:0{n}b}" for name in names]
        tones = {
            (r, c): "focus" if names[r] == "free" else "mark"
            for r, c in product(range(4), range(n))
            if rows[r][c] == "1"
        }
        above = board(n, queens, step["free"])
        below = draw.grid(rows, tones, row_labels=names, cell=28)
        # 오른쪽 끝을 맞추어 열과 비트를 같은 세로줄에 둔다.
        picture = draw.Canvas(below.width, above.height + 10 + below.height)
        picture.place(above, below.width - above.width, 0)
        picture.place(below, 0, above.height + 10)
        yield Frame(
            f"{len(queens) - 1}행 퀸의 {queens[-1]}번 비트를 켜고 left와 "
            f"right를 한 칸씩 밀었다. 셋 다 0인 열이 다음 후보다.",
            picture,
            draw.legend({"mark": "공격받는 열", "focus": "안전한 칸"}),
            step=step,
        )


def mirror() -> Iterator[Frame]:
    n = 5
    found = {q[0]: q for _, q in positions(n) if len(q) == n}
    for col, queens in found.items():
        flipped = [n - 1 - c for c in queens]
        caption = (
            f"0행 {col}열에서 시작한 배치를 뒤집으면 {flipped[0]}열에서 "
            "시작한다. 한쪽만 세어 두 배 한다."
            if col != flipped[0]
            else "가운데 열에서 시작한 배치는 뒤집어도 가운데 열에서 "
            "시작한다. 탐색이 둘 다 찾으므로 두 배 하지 않는다."
        )
        yield Frame(
            caption,
            draw.beside(
                draw.stack(draw.label("찾은 배치"), board(n, queens), gap=4),
                draw.stack(draw.label("좌우 반전"), board(n, flipped), gap=4),
            ),
        )
