"""행렬을 지도로 보고 상하좌우로 붙은 1의 묶음을 센다."""

from __future__ import annotations


def dfs(computers: list[list[int]], r: int, c: int) -> None:
    n = len(computers)
    computers[r][c] = 0
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < n and 0 <= nc < n and computers[nr][nc] == 1:
            dfs(computers, nr, nc)


def solution(n: int, computers: list[list[int]]) -> int:
    count = 0
    for r in range(n):
        for c in range(n):
            if computers[r][c] == 1:
                count += 1
                dfs(computers, r, c)
    return count
