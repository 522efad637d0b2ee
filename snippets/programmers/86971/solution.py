"""전력망을 둘로 나누기: 전선마다 끊어 보고 한쪽의 크기를 센다."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in wires:
        graph[a].append(b)
        graph[b].append(a)

    # --8<-- [start:dfs]
    def dfs(v: int) -> int:
        visited[v] = True
        size = 1
        for w in graph[v]:
            if not visited[w]:
                size += dfs(w)
        return size
        # --8<-- [end:dfs]

    best = n
    for a, b in wires:
        # --8<-- [start:cut]
        visited = [False] * (n + 1)
        # b를 막으면 이 전선을 끊은 것과 같다.
        visited[b] = True
        size = dfs(a)
        best = min(best, abs(size - (n - size)))
        # --8<-- [end:cut]
    return best
