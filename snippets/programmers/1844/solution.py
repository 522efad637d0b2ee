"""게임 맵 최단거리: BFS가 닿지 못한 칸에는 -1이 남는다."""

from __future__ import annotations

from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def solution(maps: list[list[int]]) -> int:
    n, m = len(maps), len(maps[0])
    # --8<-- [start:begin]
    dist = [[-1] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    # --8<-- [end:begin]
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maps[nr][nc] == 0 or dist[nr][nc] != -1:
                continue
            # --8<-- [start:write]
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
            # --8<-- [end:write]
    # --8<-- [start:answer]
    # 닿지 못했다면 -1이 그대로 남아 있다.
    return dist[n - 1][m - 1]
    # --8<-- [end:answer]
