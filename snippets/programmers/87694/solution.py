"""아이템 줍기: 좌표를 두 배로 늘린 테두리 위에서 BFS를 한다."""

from __future__ import annotations

from collections import deque

# 늘린 좌표는 100까지이고, 그 이웃인 101도 읽는다.
SIZE = 102
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def solution(
    rectangle: list[list[int]],
    characterX: int,
    characterY: int,
    itemX: int,
    itemY: int,
) -> int:
    road = [[False] * SIZE for _ in range(SIZE)]
    for x1, y1, x2, y2 in rectangle:
        # --8<-- [start:paint]
        for x in range(2 * x1, 2 * x2 + 1):
            for y in range(2 * y1, 2 * y2 + 1):
                road[x][y] = True
        # --8<-- [end:paint]
    for x1, y1, x2, y2 in rectangle:
        # --8<-- [start:erase]
        for x in range(2 * x1 + 1, 2 * x2):
            for y in range(2 * y1 + 1, 2 * y2):
                road[x][y] = False
        # --8<-- [end:erase]

    dist = [[-1] * SIZE for _ in range(SIZE)]
    dist[2 * characterX][2 * characterY] = 0
    queue = deque([(2 * characterX, 2 * characterY)])
    while queue:
        x, y = queue.popleft()
        for d in range(4):
            nx, ny = x + DR[d], y + DC[d]
            if road[nx][ny] and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                queue.append((nx, ny))
    # --8<-- [start:answer]
    return dist[2 * itemX][2 * itemY] // 2
    # --8<-- [end:answer]
