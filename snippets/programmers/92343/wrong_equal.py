"""늑대가 양과 같은 수여도 계속 간다."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    visited = [False] * (1 << len(info))
    best = 0

    def dfs(mask: int, sheep: int, wolves: int) -> None:
        nonlocal best
        if wolves > sheep or visited[mask]:
            return
        visited[mask] = True
        best = max(best, sheep)
        for parent, child in edges:
            if mask & (1 << parent) and not mask & (1 << child):
                wolf = info[child]
                dfs(mask | (1 << child), sheep + 1 - wolf, wolves + wolf)

    dfs(1, 1, 0)
    return best
