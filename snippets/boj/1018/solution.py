"""체스판 다시 칠하기: 자를 위치마다 두 무늬와 비교한다."""


def repaint(board: list[str], top: int, left: int) -> int:
    # 왼쪽 위가 W인 체스판과 색이 다른 칸의 수
    count = 0
    for r in range(8):
        for c in range(8):
            wanted = "W" if (r + c) % 2 == 0 else "B"
            if board[top + r][left + c] != wanted:
                count += 1
    # 왼쪽 위가 B인 체스판과는 나머지 칸이 모두 다르다.
    return min(count, 64 - count)


def main() -> None:
    n, m = map(int, input().split())
    board = [input() for _ in range(n)]
    best = 64
    # 마지막 시작 위치는 n - 8행, m - 8열이다.
    for top in range(n - 7):
        for left in range(m - 7):
            # --8<-- [start:keep]
            best = min(best, repaint(board, top, left))
            # --8<-- [end:keep]
    print(best)


if __name__ == "__main__":
    main()
