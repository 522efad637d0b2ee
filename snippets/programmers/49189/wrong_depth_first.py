"""DFS로 처음 닿은 깊이를 거리로 삼는다."""

from __future__ import annotations


def solution(n: int, edge: list[list[int]]) -> int:
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        graph[a].append(b)
        graph[b].append(a)
    dist = [-1] * (n + 1)
    dist[1] = 0

    def dfs(v: int) -> None:
        for w in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + 1
                dfs(w)

    dfs(1)
    farthest = max(dist)
    return dist.count(farthest)
