"""빨간 구슬의 위치만으로 방문을 판단한다."""

from collections import deque

Board = list[str]
Cell = tuple[int, int]
State = tuple[Cell, Cell]  # (빨강, 파랑)
LIMIT = 10
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def slide(board: Board, cell: Cell, step: Cell) -> tuple[Cell, int]:
    (r, c), (dr, dc) = cell, step
    moved = 0
    while board[r][c] != "O":
        if board[r + dr][c + dc] == "#":
            break
        r, c = r + dr, c + dc
        moved += 1
    return (r, c), moved


def tilt(board: Board, state: State, step: Cell) -> State:
    red, red_moved = slide(board, state[0], step)
    blue, blue_moved = slide(board, state[1], step)
    (r, c), (dr, dc) = red, step
    if red == blue and board[r][c] != "O":
        if red_moved > blue_moved:
            red = r - dr, c - dc
        else:
            blue = r - dr, c - dc
    return red, blue


def find(board: Board, letter: str) -> Cell:
    index = "".join(board).index(letter)
    m = len(board[0])
    return index // m, index % m


def fewest_tilts(board: Board) -> int:
    hole = find(board, "O")
    start = find(board, "R"), find(board, "B")
    seen = {start[0]}
    queue = deque([(start, 0)])
    while queue:
        state, count = queue.popleft()
        if count == LIMIT:
            break
        for step in STEPS:
            red, blue = tilt(board, state, step)
            if blue == hole:
                continue
            if red == hole:
                return count + 1
            if red not in seen:
                seen.add(red)
                queue.append(((red, blue), count + 1))
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    board = [input() for _ in range(n)]
    print(fewest_tilts(board))


if __name__ == "__main__":
    main()
