"""큐에서 꺼낼 때에야 거리를 저장한다."""

from __future__ import annotations

from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def solution(maps: list[list[int]]) -> int:
    n, m = len(maps), len(maps[0])
    dist = [[-1] * m for _ in range(n)]
    queue = deque([(0, 0, 1)])
    while queue:
        r, c, count = queue.popleft()
        dist[r][c] = count
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maps[nr][nc] == 0 or dist[nr][nc] != -1:
                continue
            queue.append((nr, nc, count + 1))
    return dist[n - 1][m - 1]
