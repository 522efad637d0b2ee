"""가장 싼 다리를 먼저 놓고 시작한다."""

from __future__ import annotations


def find(parent: list[int], x: int) -> int:
    while parent[x] != x:
        x = parent[x]
    return x


def solution(n: int, costs: list[list[int]]) -> int:
    costs.sort(key=lambda bridge: bridge[2])
    parent = list(range(n))
    a, b, total = costs[0]
    parent[b] = a
    for a, b, cost in costs:
        root_a = find(parent, a)
        root_b = find(parent, b)
        if root_a != root_b:
            parent[root_b] = root_a
            total += cost
    return total
