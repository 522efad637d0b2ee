"""그래프와 DFS: 인접 리스트, 깊이 우선 탐색, 격자의 이웃."""

from __future__ import annotations

import sys

# 재귀는 정점의 수만큼 깊어질 수 있다.
sys.setrecursionlimit(10_000)


# --8<-- [start:build]
def build_graph(
    n: int,
    edges: list[tuple[int, int]],
) -> list[list[int]]:
    # 번호가 1부터라서 0번 칸은 비워 둔다.
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edges:
        graph[a].append(b)
        # 방향 그래프라면 이 줄을 뺀다.
        graph[b].append(a)
    return graph
    # --8<-- [end:build]


# --8<-- [start:dfs]
def dfs(
    graph: list[list[int]],
    visited: list[bool],
    v: int,
) -> None:
    # --8<-- [start:mark]
    visited[v] = True
    # --8<-- [end:mark]
    # --8<-- [start:neighbors]
    for w in graph[v]:
        if not visited[w]:
            dfs(graph, visited, w)
    # --8<-- [end:neighbors]
    # --8<-- [end:dfs]


# --8<-- [start:stack]
def reachable(graph: list[list[int]], start: int) -> list[bool]:
    visited = [False] * len(graph)
    visited[start] = True
    stack = [start]
    while stack:
        v = stack.pop()
        for w in graph[v]:
            if not visited[w]:
                # 넣을 때 표시해야 두 번 넣지 않는다.
                visited[w] = True
                stack.append(w)
    return visited
    # --8<-- [end:stack]


# --8<-- [start:grid]
# 위, 아래, 왼쪽, 오른쪽
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def flood(grid: list[list[int]], r: int, c: int) -> int:
    """(r, c)와 이어진 1을 모두 지우고 그 개수를 센다."""
    n, m = len(grid), len(grid[0])
    # 1을 0으로 지우는 것이 방문 처리다.
    grid[r][c] = 0
    size = 1
    for d in range(4):
        nr, nc = r + DR[d], c + DC[d]
        if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] == 1:
            size += flood(grid, nr, nc)
    return size
    # --8<-- [end:grid]


def main() -> None:
    n, m = map(int, input().split())
    edges = []
    for _ in range(m):
        a, b = map(int, input().split())
        edges.append((a, b))
    graph = build_graph(n, edges)
    visited = [False] * (n + 1)
    dfs(graph, visited, 1)
    print([v for v in range(1, n + 1) if visited[v]])
    print(int(reachable(graph, 1) == visited))
    rows = int(input())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    print(flood(grid, 0, 0))


if __name__ == "__main__":
    main()
