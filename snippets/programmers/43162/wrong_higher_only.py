"""번호가 더 큰 이웃으로만 간다."""

from __future__ import annotations


def dfs(
    computers: list[list[int]],
    visited: list[bool],
    v: int,
) -> None:
    visited[v] = True
    for w in range(v + 1, len(computers)):
        if computers[v][w] == 1 and not visited[w]:
            dfs(computers, visited, w)


def solution(n: int, computers: list[list[int]]) -> int:
    visited = [False] * n
    count = 0
    for start in range(n):
        if not visited[start]:
            count += 1
            dfs(computers, visited, start)
    return count
