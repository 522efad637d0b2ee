"""이웃을 찾을 때마다 간선 전체를 훑는다."""

import sys

sys.setrecursionlimit(10_000)


def dfs(
    graph: list[list[int]],
    visited: list[bool],
    v: int,
) -> None:
    visited[v] = True
    for a, b in graph:
        if v != a and v != b:
            continue
        w = b if v == a else a
        if not visited[w]:
            dfs(graph, visited, w)


def main() -> None:
    read = sys.stdin.readline
    n, m = map(int, read().split())
    graph: list[list[int]] = []
    for _ in range(m):
        a, b = map(int, read().split())
        graph.append([a, b])
    visited = [False] * (n + 1)
    count = 0
    for start in range(1, n + 1):
        if not visited[start]:
            dfs(graph, visited, start)
            count += 1
    print(count)


if __name__ == "__main__":
    main()
