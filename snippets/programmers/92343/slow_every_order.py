"""같은 집합을 방문 순서마다 다시 탐색한다."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    best = 0

    def dfs(mask: int, sheep: int, wolves: int) -> None:
        nonlocal best
        if wolves >= sheep:
            return
        best = max(best, sheep)
        for parent, child in edges:
            if mask & (1 << parent) and not mask & (1 << child):
                wolf = info[child]
                dfs(mask | (1 << child), sheep + 1 - wolf, wolves + wolf)

    dfs(1, 1, 0)
    return best
