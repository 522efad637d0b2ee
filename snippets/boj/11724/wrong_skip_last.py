"""N번 정점에서는 탐색을 시작하지 않는다."""

import sys

sys.setrecursionlimit(10_000)


def dfs(
    graph: list[list[int]],
    visited: list[bool],
    v: int,
) -> None:
    visited[v] = True
    for w in graph[v]:
        if not visited[w]:
            dfs(graph, visited, w)


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        graph[a].append(b)
        graph[b].append(a)
    visited = [False] * (n + 1)
    count = 0
    for start in range(1, n):
        if not visited[start]:
            dfs(graph, visited, start)
            count += 1
    print(count)


if __name__ == "__main__":
    main()
