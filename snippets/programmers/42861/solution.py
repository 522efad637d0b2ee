"""섬 연결하기: 싼 다리부터 보며, 다른 집합을 잇는 것만 놓는다."""

from __future__ import annotations


def find(parent: list[int], x: int) -> int:
    # 섬이 100개뿐이어서 경로 압축은 하지 않는다.
    while parent[x] != x:
        x = parent[x]
    return x


def solution(n: int, costs: list[list[int]]) -> int:
    costs.sort(key=lambda bridge: bridge[2])
    parent = list(range(n))
    total = 0
    for a, b, cost in costs:
        # --8<-- [start:consider]
        root_a = find(parent, a)
        root_b = find(parent, b)
        if root_a != root_b:
            parent[root_b] = root_a
            total += cost
        # --8<-- [end:consider]
    return total
