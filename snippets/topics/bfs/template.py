"""너비 우선 탐색: 거리, 경로, 격자의 연결 요소."""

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
                # 넣을 때 적어야 한 번만 들어간다.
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


# --8<-- [start:flood]
MOVES = (-1, 0), (1, 0), (0, -1), (0, 1)


def flood(grid: list[list[int]], r: int, c: int) -> int:
    n, m = len(grid), len(grid[0])
    # 1을 0으로 지우는 것이 방문 처리다.
    grid[r][c] = 0
    queue = deque([(r, c)])
    size = 0
    while queue:
        r, c = queue.popleft()
        size += 1
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            inside = 0 <= nr < n and 0 <= nc < m
            if inside and grid[nr][nc]:
                grid[nr][nc] = 0
                queue.append((nr, nc))
    return size
    # --8<-- [end:flood]


def main() -> None:
    n, m = map(int, input().split())
    graph: list[list[int]] = [[] for _ in range(n)]
    for _ in range(m):
        a, b = map(int, input().split())
        graph[a].append(b)
        graph[b].append(a)
    dist, _parent = bfs(graph, [0])
    print(*dist)


if __name__ == "__main__":
    main()
