"""연결 요소의 개수: DFS를 새로 시작한 횟수를 센다."""

import sys

# 정점 1,000개가 한 줄로 이어질 수 있다.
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
    # 간선이 약 50만 줄까지 온다.
    read = sys.stdin.readline
    n, m = map(int, read().split())
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        graph[a].append(b)
        graph[b].append(a)
    # --8<-- [start:count]
    visited = [False] * (n + 1)
    count = 0
    for start in range(1, n + 1):
        # --8<-- [start:try]
        # 앞선 탐색이 닿지 못했다면 새 연결 요소다.
        if not visited[start]:
            dfs(graph, visited, start)
            count += 1
        # --8<-- [end:try]
    print(count)
    # --8<-- [end:count]


if __name__ == "__main__":
    main()
