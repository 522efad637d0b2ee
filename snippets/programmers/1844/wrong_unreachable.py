"""닿지 못한 도착 칸의 0을 그대로 돌려준다."""

from __future__ import annotations

from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def solution(maps: list[list[int]]) -> int:
    n, m = len(maps), len(maps[0])
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maps[nr][nc] == 0 or dist[nr][nc] != 0:
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
    return dist[n - 1][m - 1]
