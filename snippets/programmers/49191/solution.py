"""순위: 선수마다 자기보다 약한 선수와 강한 선수를 DFS로 센다."""

from __future__ import annotations


def dfs(graph: list[list[int]], visited: list[bool], v: int) -> int:
    visited[v] = True
    size = 1
    for w in graph[v]:
        if not visited[w]:
            size += dfs(graph, visited, w)
    return size


def solution(n: int, results: list[list[int]]) -> int:
    # --8<-- [start:build]
    wins: list[list[int]] = [[] for _ in range(n + 1)]
    losses: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in results:
        wins[a].append(b)
        losses[b].append(a)
    # --8<-- [end:build]
    count = 0
    for v in range(1, n + 1):
        # --8<-- [start:judge]
        weaker = dfs(wins, [False] * (n + 1), v) - 1
        stronger = dfs(losses, [False] * (n + 1), v) - 1
        if weaker + stronger == n - 1:
            count += 1
        # --8<-- [end:judge]
    return count
