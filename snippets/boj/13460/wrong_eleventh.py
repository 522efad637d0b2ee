"""10번 기울인 상태에서 한 번 더 기울인다."""

from collections import deque

Cell = tuple[int, int]
State = tuple[Cell, Cell]  # (빨강, 파랑)
LIMIT = 10
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def slide(board: list[str], cell: Cell, d: int) -> tuple[Cell, int]:
    r, c = cell
    moved = 0
    while board[r][c] != "O":
        if board[r + DR[d]][c + DC[d]] == "#":
            break
        r, c = r + DR[d], c + DC[d]
        moved += 1
    return (r, c), moved


def tilt(board: list[str], state: State, d: int) -> State:
    red, red_moved = slide(board, state[0], d)
    blue, blue_moved = slide(board, state[1], d)
    r, c = red
    if red == blue and board[r][c] != "O":
        if red_moved > blue_moved:
            red = r - DR[d], c - DC[d]
        else:
            blue = r - DR[d], c - DC[d]
    return red, blue


def find(board: list[str], letter: str) -> Cell:
    index = "".join(board).index(letter)
    m = len(board[0])
    return index // m, index % m


def fewest_tilts(board: list[str]) -> int:
    hole = find(board, "O")
    start = find(board, "R"), find(board, "B")
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        state, count = queue.popleft()
        if count > LIMIT:
            break
        for d in range(4):
            red, blue = tilt(board, state, d)
            if blue == hole:
                continue
            if red == hole:
                return count + 1
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append(((red, blue), count + 1))
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    board = [input() for _ in range(n)]
    print(fewest_tilts(board))


if __name__ == "__main__":
    main()
