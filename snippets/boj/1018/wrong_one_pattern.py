"""왼쪽 위 칸의 색은 그대로 둔다고 여긴다."""


def repaint(board: list[str], top: int, left: int) -> int:
    count = 0
    for r in range(8):
        for c in range(8):
            wanted = "W" if (r + c) % 2 == 0 else "B"
            if board[top + r][left + c] != wanted:
                count += 1
    return count if board[top][left] == "W" else 64 - count


def main() -> None:
    n, m = map(int, input().split())
    board = [input() for _ in range(n)]
    best = 64
    for top in range(n - 7):
        for left in range(m - 7):
            best = min(best, repaint(board, top, left))
    print(best)


if __name__ == "__main__":
    main()
