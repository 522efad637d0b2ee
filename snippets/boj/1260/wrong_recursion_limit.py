"""재귀 한도를 늘리지 않는다."""

import sys
from collections import deque


def dfs(
    graph: list[list[int]], v: int, visited: list[bool], order: list[int]
) -> None:
    visited[v] = True
    order.append(v)
    for w in graph[v]:
        if not visited[w]:
            dfs(graph, w, visited, order)


def bfs(graph: list[list[int]], start: int, visited: list[bool]) -> list[int]:
    order = []
    visited[start] = True
    queue = deque([start])
    while queue:
        v = queue.popleft()
        order.append(v)
        for w in graph[v]:
            if not visited[w]:
                visited[w] = True
                queue.append(w)
    return order


def main() -> None:
    read = sys.stdin.readline
    n, m, start = map(int, read().split())
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        graph[a].append(b)
        graph[b].append(a)
    for neighbors in graph:
        neighbors.sort()

    visited = [False] * (n + 1)
    order: list[int] = []
    dfs(graph, start, visited, order)
    print(*order)

    visited = [False] * (n + 1)
    print(*bfs(graph, start, visited))


if __name__ == "__main__":
    main()
