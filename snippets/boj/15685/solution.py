"""드래곤 커브: 방향의 목록을 늘린 뒤 그대로 걸으며 점을 찍는다."""

Board = list[list[bool]]

# 좌표가 0부터 100까지라 점은 101개다.
SIZE = 101


# --8<-- [start:directions]
def directions(d: int, g: int) -> list[int]:
    ways = [d]
    for _ in range(g):
        # 사본은 끝에서부터 거꾸로 걷는다.
        back = ways[::-1]
        # 돌려서 -1, 거꾸로 걸어서 +2다.
        ways += [(w + 1) % 4 for w in back]
    return ways
    # --8<-- [end:directions]


# --8<-- [start:walk]
# y는 아래로 커지므로 위쪽이 -1이다.
DX = (1, 0, -1, 0)
DY = (0, -1, 0, 1)


def walk(board: Board, x: int, y: int, ways: list[int]) -> None:
    board[y][x] = True
    for way in ways:
        # --8<-- [start:step]
        x += DX[way]
        y += DY[way]
        board[y][x] = True
        # --8<-- [end:step]
    # --8<-- [end:walk]


# --8<-- [start:count_squares]
def count_squares(board: Board) -> int:
    count = 0
    # (x, y)는 칸의 왼쪽 위 꼭짓점이다.
    for y in range(SIZE - 1):
        top, bottom = board[y], board[y + 1]
        for x in range(SIZE - 1):
            upper = top[x] and top[x + 1]
            lower = bottom[x] and bottom[x + 1]
            if upper and lower:
                # --8<-- [start:found]
                count += 1
                # --8<-- [end:found]
    return count
    # --8<-- [end:count_squares]


def main() -> None:
    board = [[False] * SIZE for _ in range(SIZE)]
    for _ in range(int(input())):
        x, y, d, g = map(int, input().split())
        walk(board, x, y, directions(d, g))
    print(count_squares(board))


if __name__ == "__main__":
    main()
