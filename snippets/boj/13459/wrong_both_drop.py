"""빨간 구슬이 빠지면 파란 구슬을 보지 않고 성공으로 친다."""

Cell = tuple[int, int]
LIMIT = 10
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]
GONE = (-1, -1)


def slide(board: list[str], marble: Cell, d: int, other: Cell) -> Cell:
    r, c = marble
    while board[r][c] != "O":
        nr, nc = r + DR[d], c + DC[d]
        if board[nr][nc] == "#":
            return r, c
        if (nr, nc) == other:
            return r, c
        r, c = nr, nc
    return GONE


def tilt(board: list[str], red: Cell, blue: Cell, d: int) -> tuple[Cell, Cell]:
    lead = (red[0] - blue[0]) * DR[d]
    lead += (red[1] - blue[1]) * DC[d]
    if lead > 0:
        red_end = slide(board, red, d, blue)
        blue_end = slide(board, blue, d, red_end)
    else:
        blue_end = slide(board, blue, d, red)
        red_end = slide(board, red, d, blue_end)
    return red_end, blue_end


def find(board: list[str], letter: str) -> Cell:
    index = "".join(board).index(letter)
    m = len(board[0])
    return index // m, index % m


def can_escape(board: list[str]) -> bool:
    start = find(board, "R"), find(board, "B")
    seen = {start}
    layer = [start]
    for _ in range(LIMIT):
        next_layer = []
        for old_red, old_blue in layer:
            for d in range(4):
                red, blue = tilt(board, old_red, old_blue, d)
                if red == GONE:
                    return True
                if blue == GONE:
                    continue
                if (red, blue) not in seen:
                    seen.add((red, blue))
                    next_layer.append((red, blue))
        layer = next_layer
    return False


def main() -> None:
    n, _ = map(int, input().split())
    board = [input() for _ in range(n)]
    print(1 if can_escape(board) else 0)


if __name__ == "__main__":
    main()
