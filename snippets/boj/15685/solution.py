"""드래곤 커브: 방향의 목록을 늘린 뒤 그대로 걸으며 점을 찍는다."""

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
# 오른쪽, 위, 왼쪽, 아래. 문제의 방향 번호와 같다.
DR = [0, -1, 0, 1]
DC = [1, 0, -1, 0]


def walk(board: list[list[bool]], r: int, c: int, ways: list[int]) -> None:
    board[r][c] = True
    for way in ways:
        # --8<-- [start:step]
        r += DR[way]
        c += DC[way]
        board[r][c] = True
        # --8<-- [end:step]
    # --8<-- [end:walk]


# --8<-- [start:count_squares]
def count_squares(board: list[list[bool]]) -> int:
    count = 0
    # (r, c)는 칸의 왼쪽 위 꼭짓점이다.
    for r in range(SIZE - 1):
        top, bottom = board[r], board[r + 1]
        for c in range(SIZE - 1):
            upper = top[c] and top[c + 1]
            lower = bottom[c] and bottom[c + 1]
            if upper and lower:
                # --8<-- [start:found]
                count += 1
                # --8<-- [end:found]
    return count
    # --8<-- [end:count_squares]


def main() -> None:
    board = [[False] * SIZE for _ in range(SIZE)]
    for _ in range(int(input())):
        # x가 열이고 y가 행이다.
        c, r, d, g = map(int, input().split())
        walk(board, r, c, directions(d, g))
    print(count_squares(board))


if __name__ == "__main__":
    main()
