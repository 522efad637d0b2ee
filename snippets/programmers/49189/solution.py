"""가장 먼 노드: BFS로 모든 거리를 구하고 최댓값의 개수를 센다."""

from __future__ import annotations

from collections import deque


def solution(n: int, edge: list[list[int]]) -> int:
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        graph[a].append(b)
        graph[b].append(a)
    # --8<-- [start:begin]
    dist = [-1] * (n + 1)
    dist[1] = 0
    queue = deque([1])
    # --8<-- [end:begin]
    while queue:
        # --8<-- [start:visit]
        v = queue.popleft()
        for w in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + 1
                queue.append(w)
        # --8<-- [end:visit]
    # --8<-- [start:count]
    farthest = max(dist)
    return dist.count(farthest)
    # --8<-- [end:count]
