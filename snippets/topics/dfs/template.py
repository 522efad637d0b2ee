"""그래프와 DFS: 인접 리스트, 깊이 우선 탐색, 격자의 이웃."""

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
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def neighbors(r: int, c: int, n: int, m: int) -> list[tuple[int, int]]:
    """n행 m열 격자에서 (r, c)와 맞닿은 칸."""
    cells = []
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m:
            cells.append((nr, nc))
    return cells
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
    print(*[v for v in range(1, n + 1) if visited[v]])


if __name__ == "__main__":
    main()
