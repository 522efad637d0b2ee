"""DFS와 BFS: 이웃을 정렬해 두고 두 방법으로 방문한다."""

import sys
from collections import deque

# 정점 1,000개가 한 줄로 이어지면 기본 한도를 넘는다.
sys.setrecursionlimit(10_000)


# --8<-- [start:dfs]
def dfs(
    graph: list[list[int]], v: int, visited: list[bool], order: list[int]
) -> None:
    # --8<-- [start:enter]
    visited[v] = True
    order.append(v)
    # --8<-- [end:enter]
    for w in graph[v]:
        if not visited[w]:
            dfs(graph, w, visited, order)
    # --8<-- [end:dfs]


# --8<-- [start:bfs]
def bfs(graph: list[list[int]], start: int, visited: list[bool]) -> list[int]:
    order = []
    visited[start] = True
    queue = deque([start])
    while queue:
        # --8<-- [start:visit]
        v = queue.popleft()
        order.append(v)
        for w in graph[v]:
            if not visited[w]:
                # 넣을 때 방문 처리해야 한 번만 들어간다.
                visited[w] = True
                queue.append(w)
        # --8<-- [end:visit]
    return order
    # --8<-- [end:bfs]


def main() -> None:
    read = sys.stdin.readline
    n, m, start = map(int, read().split())
    # --8<-- [start:graph]
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        graph[a].append(b)
        graph[b].append(a)
    # 번호가 작은 이웃부터 보게 한다.
    for neighbors in graph:
        neighbors.sort()
    # --8<-- [end:graph]

    visited = [False] * (n + 1)
    order: list[int] = []
    dfs(graph, start, visited, order)
    print(*order)

    # DFS가 남긴 표시를 버리고 새로 시작한다.
    visited = [False] * (n + 1)
    print(*bfs(graph, start, visited))


if __name__ == "__main__":
    main()
