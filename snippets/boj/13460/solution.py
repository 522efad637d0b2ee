"""구슬 탈출 2: 두 구슬의 위치 쌍을 정점으로 삼아 BFS를 한다."""

from collections import deque

# --8<-- [start:constants]
Cell = tuple[int, int]
State = tuple[Cell, Cell]  # (빨강, 파랑)
LIMIT = 10
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]
# --8<-- [end:constants]


# --8<-- [start:tilt]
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
    # 구멍에는 둘 다 들어갈 수 있다.
    if red == blue and board[r][c] != "O":
        # --8<-- [start:push_back]
        # 더 많이 구른 구슬이 뒤에 있던 구슬이다.
        if red_moved > blue_moved:
            red = r - DR[d], c - DC[d]
        else:
            blue = r - DR[d], c - DC[d]
        # --8<-- [end:push_back]
    return red, blue
    # --8<-- [end:tilt]


def find(board: list[str], letter: str) -> Cell:
    index = "".join(board).index(letter)
    m = len(board[0])
    return index // m, index % m


# --8<-- [start:fewest_tilts]
def fewest_tilts(board: list[str]) -> int:
    hole = find(board, "O")
    start = find(board, "R"), find(board, "B")
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        state, count = queue.popleft()
        # 여기서 더 기울이면 11번째가 된다.
        if count == LIMIT:
            break
        for d in range(4):
            # --8<-- [start:judge]
            red, blue = tilt(board, state, d)
            # 함께 빠져도 실패라 파랑부터 본다.
            if blue == hole:
                continue
            if red == hole:
                return count + 1
            # --8<-- [end:judge]
            # --8<-- [start:enqueue]
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append(((red, blue), count + 1))
            # --8<-- [end:enqueue]
    return -1
    # --8<-- [end:fewest_tilts]


def main() -> None:
    n, _ = map(int, input().split())
    board = [input() for _ in range(n)]
    print(fewest_tilts(board))


if __name__ == "__main__":
    main()
