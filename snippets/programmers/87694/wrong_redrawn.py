"""직사각형 하나를 칠하자마자 그 안쪽을 지운다."""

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
        for x in range(2 * x1, 2 * x2 + 1):
            for y in range(2 * y1, 2 * y2 + 1):
                road[x][y] = True
        for x in range(2 * x1 + 1, 2 * x2):
            for y in range(2 * y1 + 1, 2 * y2):
                road[x][y] = False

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
    return dist[2 * itemX][2 * itemY] // 2
