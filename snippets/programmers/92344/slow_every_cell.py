"""스킬마다 직사각형의 칸을 모두 고친다."""

from __future__ import annotations


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    n, m = len(board), len(board[0])
    diff = [[0] * (m + 1) for _ in range(n + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        value = -degree if kind == 1 else degree
        for r in range(r1, r2 + 1):
            for c in range(c1, c2 + 1):
                diff[r][c] += value
    count = 0
    for r in range(n):
        for c in range(m):
            if board[r][c] + diff[r][c] > 0:
                count += 1
    return count
