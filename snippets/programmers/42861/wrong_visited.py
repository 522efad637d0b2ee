"""양 끝에 이미 다리가 있으면 이어진 것으로 친다."""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    costs.sort(key=lambda bridge: bridge[2])
    visited = [False] * n
    total = 0
    for a, b, cost in costs:
        if not visited[a] or not visited[b]:
            visited[a] = visited[b] = True
            total += cost
    return total
