"""nonlocal 없이 바깥 함수의 count를 늘린다."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in wires:
        graph[a].append(b)
        graph[b].append(a)

    def dfs(v: int) -> None:
        visited[v] = True
        count += 1  # noqa: F821, F823, F841
        for w in graph[v]:
            if not visited[w]:
                dfs(w)

    best = n
    for a, b in wires:
        visited = [False] * (n + 1)
        visited[b] = True
        count = 0
        dfs(a)
        best = min(best, abs(count - (n - count)))
    return best
