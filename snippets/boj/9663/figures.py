from collections.abc import Iterator
from itertools import product

from haeseol import Frame, Step, draw, trace

EXAMPLE = "4"


def search(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text)
    draw.require(n <= 7, "N이 7 이하일 때만 그릴 수 있습니다.")
    queens: list[int] = []
    for step in trace("solution.py", text, after="put"):
        r, c, col, up, down = (
            step[x] for x in ("r", "c", "col", "up", "down")
        )
        back = "되돌아가 " if r < len(queens) else ""
        queens = [*queens[:r], c]
        rows = [[""] * n for _ in range(n)]
        tones = {}
        for y, x in enumerate(queens):
            rows[y][x], tones[y, x] = "Q", "solid"
        for y, x in product(range(r + 1, n), range(n)):
            if col[x] or up[y + x] or down[y - x + n - 1]:
                rows[y][x], tones[y, x] = "×", "muted"
            elif y == r + 1:
                tones[y, x] = "focus"
        safe = list(tones.values()).count("focus")
        caption = f"{back}{r}행 {c}열에 놓는다. "
        if r + 1 == n:
            caption += "모든 행을 채워 첫 배치를 찾았다."
        elif safe:
            caption += f"{r + 1}행에 안전한 칸이 {safe}개 있다."
        else:
            caption += f"{r + 1}행이 모두 막혀 더 내려가지 못한다."
        yield Frame(
            caption,
            draw.grid(
                rows, tones, row_labels=range(n), col_labels=range(n), cell=36
            ),
            draw.legend({"focus": "다음 후보", "muted": "공격받는 칸(×)"}),
            step=step,
        )
        if r + 1 == n:
            return


def diagonals() -> Frame:
    step = trace("solution.py", EXAMPLE, after="put")[1]
    n, r, c = step["n"], step["r"], step["c"]
    sums = [[y + x for x in range(n)] for y in range(n)]
    gaps = [[y - x for x in range(n)] for y in range(n)]
    grids = []
    for title, rows in ("r + c", sums), ("r - c", gaps):
        tones = {
            (y, x): "mark"
            for y, x in product(range(n), repeat=2)
            if rows[y][x] == rows[r][c]
        }
        grids.append(
            draw.grid(
                rows,
                tones | {(r, c): "focus"},
                title=title,
                row_labels=range(n),
                col_labels=range(n),
            )
        )
    return Frame(
        f"{r}행 {c}열의 퀸은 r + c가 {r + c}인 칸과 "
        f"r - c가 {r - c}인 칸을 대각선으로 공격한다.",
        draw.beside(*grids),
        draw.legend({"focus": "퀸", "mark": "같은 대각선"}),
    )


def positions(n: int) -> Iterator[tuple[Step, list[int]]]:
    """호출마다 그 단계와, 행 순서로 늘어놓은 퀸의 열."""
    queens: list[int] = []
    for step in trace("solution_bits.py", str(n), calls="place", after="free"):
        if step.event == "call":
            queens = [*queens[: step.depth], step["bit"].bit_length() - 1]
        if step.event == "after" or len(queens) == n:
            yield step, queens


def board(n: int, queens: list[int], free: int) -> draw.Canvas:
    """이진수와 방향이 같도록 0번 열을 오른쪽 끝에 그린다."""
    rows = [[""] * n for _ in range(n)]
    tones = {}
    for r, c in enumerate(queens):
        rows[r][n - 1 - c], tones[r, n - 1 - c] = "Q", "solid"
    if len(queens) < n:
        for r, c in product([len(queens)], range(n)):
            rows[r][n - 1 - c] = "" if free >> c & 1 else "×"
            tones[r, n - 1 - c] = "focus" if free >> c & 1 else "muted"
    return draw.grid(
        rows,
        tones,
        row_labels=range(n),
        col_labels=reversed(range(n)),
        cell=28,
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


def plain(queens: list[int]) -> draw.Canvas:
    lines = range(len(queens))
    return draw.grid(
        [["Q" if c == queen else "" for c in lines] for queen in queens],
        dict.fromkeys(enumerate(queens), "solid"),
        row_labels=lines,
        col_labels=lines,
        cell=28,
    )


def mirror() -> Iterator[Frame]:
    n = 5
    found, queens = {}, [0] * n
    for step in trace("solution.py", str(n), after="put"):
        queens[step["r"]] = step["c"]
        if step["r"] == n - 1:
            found[queens[0]] = queens.copy()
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
                draw.stack(draw.label("찾은 배치"), plain(queens), gap=4),
                draw.stack(draw.label("좌우 반전"), plain(flipped), gap=4),
            ),
        )
