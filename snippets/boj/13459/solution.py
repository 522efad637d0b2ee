"""구슬 탈출: 앞선 구슬부터 굴려 기울이기 한 번을 계산한다."""

# --8<-- [start:constants]
Cell = tuple[int, int]
LIMIT = 10
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]
# 구멍에 빠진 구슬은 판 밖에 둔다.
GONE = (-1, -1)
# --8<-- [end:constants]


# --8<-- [start:slide]
def slide(board: list[str], marble: Cell, d: int, other: Cell) -> Cell:
    r, c = marble
    while board[r][c] != "O":
        nr, nc = r + DR[d], c + DC[d]
        # 판의 R과 B는 처음 위치일 뿐 빈칸이다.
        if board[nr][nc] == "#":
            return r, c
        if (nr, nc) == other:
            return r, c
        r, c = nr, nc
    # 빠진 구슬은 어느 칸도 막지 않는다.
    return GONE
    # --8<-- [end:slide]


# --8<-- [start:tilt]
def tilt(board: list[str], red: Cell, blue: Cell, d: int) -> tuple[Cell, Cell]:
    # 기울인 방향으로 빨강이 몇 칸 앞서는가.
    lead = (red[0] - blue[0]) * DR[d]
    lead += (red[1] - blue[1]) * DC[d]
    if lead > 0:
        red_end = slide(board, red, d, blue)
        blue_end = slide(board, blue, d, red_end)
    else:
        blue_end = slide(board, blue, d, red)
        red_end = slide(board, red, d, blue_end)
    return red_end, blue_end
    # --8<-- [end:tilt]


def find(board: list[str], letter: str) -> Cell:
    index = "".join(board).index(letter)
    m = len(board[0])
    return index // m, index % m


# --8<-- [start:can_escape]
def can_escape(board: list[str]) -> bool:
    start = find(board, "R"), find(board, "B")
    seen = {start}
    layer = [start]
    for _ in range(LIMIT):
        next_layer = []
        for old_red, old_blue in layer:
            for d in range(4):
                red, blue = tilt(board, old_red, old_blue, d)
                # 함께 빠져도 실패라 파랑부터 본다.
                if blue == GONE:
                    continue
                if red == GONE:
                    return True
                if (red, blue) not in seen:
                    seen.add((red, blue))
                    next_layer.append((red, blue))
        layer = next_layer
    return False
    # --8<-- [end:can_escape]


def main() -> None:
    n, _ = map(int, input().split())
    board = [input() for _ in range(n)]
    print(1 if can_escape(board) else 0)


if __name__ == "__main__":
    main()
