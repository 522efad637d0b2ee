"""간선을 a에서 b로만 잇는다."""

from __future__ import annotations

from collections import deque


def solution(n: int, edge: list[list[int]]) -> int:
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        graph[a].append(b)
    dist = [-1] * (n + 1)
    dist[1] = 0
    queue = deque([1])
    while queue:
        v = queue.popleft()
        for w in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + 1
                queue.append(w)
    farthest = max(dist)
    return dist.count(farthest)
