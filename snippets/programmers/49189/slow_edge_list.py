"""이웃을 찾을 때마다 모든 간선을 본다."""

from __future__ import annotations

from collections import deque


def solution(n: int, edge: list[list[int]]) -> int:
    dist = [-1] * (n + 1)
    dist[1] = 0
    queue = deque([1])
    while queue:
        v = queue.popleft()
        for a, b in edge:
            if a != v and b != v:
                continue
            w = b if a == v else a
            if dist[w] == -1:
                dist[w] = dist[v] + 1
                queue.append(w)
    farthest = max(dist)
    return dist.count(farthest)
