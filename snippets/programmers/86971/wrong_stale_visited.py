"""앞의 전선에서 남긴 방문 표시를 지우지 않는다."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in wires:
        graph[a].append(b)
        graph[b].append(a)

    def dfs(v: int) -> int:
        visited[v] = True
        size = 1
        for w in graph[v]:
            if not visited[w]:
                size += dfs(w)
        return size

    best = n
    visited = [False] * (n + 1)
    for a, b in wires:
        visited[b] = True
        size = dfs(a)
        best = min(best, abs(size - (n - size)))
    return best
