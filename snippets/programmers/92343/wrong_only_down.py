"""지금 노드의 자식으로만 내려간다."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    visited = [False] * (1 << len(info))
    best = 0

    def dfs(here: int, mask: int, sheep: int, wolves: int) -> None:
        nonlocal best
        if wolves >= sheep or visited[mask]:
            return
        visited[mask] = True
        best = max(best, sheep)
        for parent, child in edges:
            if parent == here and not mask & (1 << child):
                wolf = info[child]
                dfs(
                    child, mask | (1 << child), sheep + 1 - wolf, wolves + wolf
                )

    dfs(0, 1, 1, 0)
    return best
