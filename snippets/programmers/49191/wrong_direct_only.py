"""직접 이기거나 진 경기만 센다."""

from __future__ import annotations


def dfs(graph: list[list[int]], visited: list[bool], v: int) -> int:
    visited[v] = True
    size = 1
    for w in graph[v]:
        if not visited[w]:
            size += dfs(graph, visited, w)
    return size


def solution(n: int, results: list[list[int]]) -> int:
    wins: list[list[int]] = [[] for _ in range(n + 1)]
    losses: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in results:
        wins[a].append(b)
        losses[b].append(a)
    count = 0
    for v in range(1, n + 1):
        weaker = len(wins[v])
        stronger = len(losses[v])
        if weaker + stronger == n - 1:
            count += 1
    return count
