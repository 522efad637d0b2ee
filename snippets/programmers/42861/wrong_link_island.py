"""루트가 아니라 섬을 붙인다."""

from __future__ import annotations


def find(parent: list[int], x: int) -> int:
    while parent[x] != x:
        x = parent[x]
    return x


def solution(n: int, costs: list[list[int]]) -> int:
    costs.sort(key=lambda bridge: bridge[2])
    parent = list(range(n))
    total = 0
    for a, b, cost in costs:
        root_a = find(parent, a)
        root_b = find(parent, b)
        if root_a != root_b:
            parent[b] = root_a
            total += cost
    return total
