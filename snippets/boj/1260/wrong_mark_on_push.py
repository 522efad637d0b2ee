"""BFS의 큐를 스택으로만 바꿔 DFS를 한다."""

import sys
from collections import deque

sys.setrecursionlimit(10_000)


def dfs(
    graph: list[list[int]], v: int, visited: list[bool], order: list[int]
) -> None:
    visited[v] = True
    stack = [v]
    while stack:
        v = stack.pop()
        order.append(v)
        for w in reversed(graph[v]):
            if not visited[w]:
                visited[w] = True
                stack.append(w)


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
