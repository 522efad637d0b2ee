"""승패를 가리지 않고 가장 짧은 게임을 고른다."""

from __future__ import annotations

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]
INF = 100  # 발판이 25개 이하이므로 어느 게임보다도 길다.


def solution(board: list[list[int]], aloc: list[int], bloc: list[int]) -> int:
    n, m = len(board), len(board[0])

    def play(r: int, c: int, other_r: int, other_c: int) -> int:
        if board[r][c] == 0:
            return 0
        fastest_win, slowest_loss = INF, 0
        board[r][c] = 0
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m) or board[nr][nc] == 0:
                continue
            moves = 1 + play(other_r, other_c, nr, nc)
            fastest_win = min(fastest_win, moves)
        board[r][c] = 1
        return fastest_win if fastest_win < INF else slowest_loss

    return play(aloc[0], aloc[1], bloc[0], bloc[1])
