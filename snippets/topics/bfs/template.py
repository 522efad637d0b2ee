"""너비 우선 탐색: 거리, 경로, 격자의 최단 거리."""

from __future__ import annotations

# --8<-- [start:bfs]
from collections import deque


def bfs(
    graph: list[list[int]], starts: list[int]
) -> tuple[list[int], list[int]]:
    dist = [-1] * len(graph)
    parent = [-1] * len(graph)
    # --8<-- [start:begin]
    for v in starts:
        dist[v] = 0
    queue = deque(starts)
    # --8<-- [end:begin]
    while queue:
        # --8<-- [start:visit]
        v = queue.popleft()
        for w in graph[v]:
            if dist[w] == -1:
                # 넣을 때 저장해야 한 번만 들어간다.
                dist[w] = dist[v] + 1
                parent[w] = v
                queue.append(w)
        # --8<-- [end:visit]
    return dist, parent
    # --8<-- [end:bfs]


# --8<-- [start:route]
def route(parent: list[int], goal: int) -> list[int]:
    path = [goal]
    # 부모가 없는 정점이 출발점이다.
    while parent[path[-1]] != -1:
        path.append(parent[path[-1]])
    return path[::-1]
    # --8<-- [end:route]


# --8<-- [start:grid]
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def grid_distances(grid: list[str], sr: int, sc: int) -> list[list[int]]:
    n, m = len(grid), len(grid[0])
    dist = [[-1] * m for _ in range(n)]
    dist[sr][sc] = 0
    queue = deque([(sr, sc)])
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if grid[nr][nc] == "#" or dist[nr][nc] != -1:
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
    return dist
    # --8<-- [end:grid]


def main() -> None:
    n, m = map(int, input().split())
    graph: list[list[int]] = [[] for _ in range(n)]
    for _ in range(m):
        a, b = map(int, input().split())
        graph[a].append(b)
        graph[b].append(a)
    dist, parent = bfs(graph, list(map(int, input().split())))
    print(dist, route(parent, n - 1), sep="\n")
    for row in grid_distances(input().split(), 0, 0):
        print(row)


if __name__ == "__main__":
    main()
