"""목록을 뒤집지 않고 1만 더한다."""

SIZE = 101


def directions(d: int, g: int) -> list[int]:
    ways = [d]
    for _ in range(g):
        back = ways[:]
        ways += [(w + 1) % 4 for w in back]
    return ways


DR = [0, -1, 0, 1]
DC = [1, 0, -1, 0]


def walk(board: list[list[bool]], r: int, c: int, ways: list[int]) -> None:
    board[r][c] = True
    for way in ways:
        r += DR[way]
        c += DC[way]
        board[r][c] = True


def count_squares(board: list[list[bool]]) -> int:
    count = 0
    for r in range(SIZE - 1):
        top, bottom = board[r], board[r + 1]
        for c in range(SIZE - 1):
            upper = top[c] and top[c + 1]
            lower = bottom[c] and bottom[c + 1]
            if upper and lower:
                count += 1
    return count


def main() -> None:
    board = [[False] * SIZE for _ in range(SIZE)]
    for _ in range(int(input())):
        c, r, d, g = map(int, input().split())
        walk(board, r, c, directions(d, g))
    print(count_squares(board))


if __name__ == "__main__":
    main()
