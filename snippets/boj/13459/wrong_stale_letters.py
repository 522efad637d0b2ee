"""판에 남은 R과 B를 장애물로 본다."""

Board = list[str]
Cell = tuple[int, int]
LIMIT = 10
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def slide(
    board: Board,
    marble: Cell,
    step: Cell,
    other: Cell | None,
) -> Cell | None:
    (r, c), (dr, dc) = marble, step
    while board[r][c] != "O":
        nr, nc = r + dr, c + dc
        if board[nr][nc] in "#RB":
            return r, c
        if (nr, nc) == other:
            return r, c
        r, c = nr, nc
    return None


def tilt(
    board: Board,
    red: Cell,
    blue: Cell,
    step: Cell,
) -> tuple[Cell | None, Cell | None]:
    dr, dc = step
    lead = (red[0] - blue[0]) * dr
    lead += (red[1] - blue[1]) * dc
    if lead > 0:
        r_end = slide(board, red, step, blue)
        b_end = slide(board, blue, step, r_end)
    else:
        b_end = slide(board, blue, step, red)
        r_end = slide(board, red, step, b_end)
    return r_end, b_end


def find(board: Board, letter: str) -> Cell:
    index = "".join(board).index(letter)
    return divmod(index, len(board[0]))


def can_escape(board: Board) -> bool:
    start = find(board, "R"), find(board, "B")
    seen = {start}
    layer = [start]
    for _ in range(LIMIT):
        next_layer = []
        for r_at, b_at in layer:
            for step in STEPS:
                red, blue = tilt(board, r_at, b_at, step)
                if blue is None:
                    continue
                if red is None:
                    return True
                if (red, blue) not in seen:
                    seen.add((red, blue))
                    next_layer.append((red, blue))
        layer = next_layer
    return False


def main() -> None:
    n, _ = map(int, input().split())
    board = [input() for _ in range(n)]
    print(int(can_escape(board)))


if __name__ == "__main__":
    main()
