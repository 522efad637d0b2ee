"""네트워크: 인접 행렬에서 DFS를 새로 시작한 횟수를 센다."""

from __future__ import annotations


def dfs(
    computers: list[list[int]],
    visited: list[bool],
    v: int,
) -> None:
    # --8<-- [start:mark]
    visited[v] = True
    # --8<-- [end:mark]
    # v번 행에서 값이 1인 열이 v의 이웃이다.
    for w in range(len(computers)):
        if computers[v][w] == 1 and not visited[w]:
            dfs(computers, visited, w)


def solution(n: int, computers: list[list[int]]) -> int:
    visited = [False] * n
    count = 0
    for start in range(n):
        # 앞선 탐색이 닿지 못했다면 새 네트워크다.
        if not visited[start]:
            count += 1
            dfs(computers, visited, start)
    return count
