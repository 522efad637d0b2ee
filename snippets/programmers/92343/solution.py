"""양과 늑대: 방문한 노드의 집합을 상태로 삼아 탐색한다."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    visited = [False] * (1 << len(info))
    best = 0

    def dfs(mask: int, sheep: int, wolves: int) -> None:
        nonlocal best
        if wolves >= sheep or visited[mask]:
            return
        # --8<-- [start:visit]
        visited[mask] = True
        best = max(best, sheep)
        # --8<-- [end:visit]
        for parent, child in edges:
            # 방문한 어느 노드의 자식으로든 갈 수 있다.
            if mask & (1 << parent) and not mask & (1 << child):
                wolf = info[child]
                dfs(mask | (1 << child), sheep + 1 - wolf, wolves + wolf)

    dfs(1, 1, 0)
    return best
