"""파괴되지 않은 건물: 2차원 차분 배열에 기록했다가 한 번에 누적한다."""

from __future__ import annotations


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    n, m = len(board), len(board[0])
    diff = [[0] * (m + 1) for _ in range(n + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        value = -degree if kind == 1 else degree
        # --8<-- [start:mark]
        diff[r1][c1] += value
        diff[r1][c2 + 1] -= value
        diff[r2 + 1][c1] -= value
        diff[r2 + 1][c2 + 1] += value
        # --8<-- [end:mark]
    # --8<-- [start:down]
    for r in range(1, n + 1):
        for c in range(m + 1):
            diff[r][c] += diff[r - 1][c]
    # --8<-- [end:down]
    # --8<-- [start:across]
    for r in range(n + 1):
        for c in range(1, m + 1):
            diff[r][c] += diff[r][c - 1]
    # --8<-- [end:across]
    # --8<-- [start:count]
    count = 0
    for r in range(n):
        for c in range(m):
            if board[r][c] + diff[r][c] > 0:
                count += 1
    # --8<-- [end:count]
    return count
