"""시작점을 표시하지 않는다."""

Board = list[list[bool]]

SIZE = 101


def directions(d: int, g: int) -> list[int]:
    ways = [d]
    for _ in range(g):
        back = ways[::-1]
        ways += [(w + 1) % 4 for w in back]
    return ways


DX = (1, 0, -1, 0)
DY = (0, -1, 0, 1)


def walk(board: Board, x: int, y: int, ways: list[int]) -> None:
    for way in ways:
        x += DX[way]
        y += DY[way]
        board[y][x] = True


def count_squares(board: Board) -> int:
    count = 0
    for y in range(SIZE - 1):
        top, bottom = board[y], board[y + 1]
        for x in range(SIZE - 1):
            upper = top[x] and top[x + 1]
            lower = bottom[x] and bottom[x + 1]
            if upper and lower:
                count += 1
    return count


def main() -> None:
    board = [[False] * SIZE for _ in range(SIZE)]
    for _ in range(int(input())):
        x, y, d, g = map(int, input().split())
        walk(board, x, y, directions(d, g))
    print(count_squares(board))


if __name__ == "__main__":
    main()
