"""행의 값을 이웃의 번호로 쓴다."""

from __future__ import annotations


def dfs(
    computers: list[list[int]],
    visited: list[bool],
    v: int,
) -> None:
    visited[v] = True
    for w in computers[v]:
        if not visited[w]:
            dfs(computers, visited, w)


def solution(n: int, computers: list[list[int]]) -> int:
    visited = [False] * n
    count = 0
    for start in range(n):
        if not visited[start]:
            count += 1
            dfs(computers, visited, start)
    return count
