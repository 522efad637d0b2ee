"""정수 좌표의 점만 칸으로 만든다."""

from __future__ import annotations

from collections import deque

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
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                road[x][y] = True
    for x1, y1, x2, y2 in rectangle:
        for x in range(x1 + 1, x2):
            for y in range(y1 + 1, y2):
                road[x][y] = False

    dist = [[-1] * SIZE for _ in range(SIZE)]
    dist[characterX][characterY] = 0
    queue = deque([(characterX, characterY)])
    while queue:
        x, y = queue.popleft()
        for d in range(4):
            nx, ny = x + DR[d], y + DC[d]
            if road[nx][ny] and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                queue.append((nx, ny))
    return dist[itemX][itemY]
