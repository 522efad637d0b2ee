"""다리 n - 1개를 고르는 모든 방법에서, 섬이 다 이어지는지 본다."""

from __future__ import annotations

from itertools import combinations


def solution(n: int, costs: list[list[int]]) -> int:
    totals = []
    for bridges in combinations(costs, n - 1):
        reached = {0}
        for _ in range(n - 1):
            for a, b, _cost in bridges:
                if a in reached or b in reached:
                    reached |= {a, b}
        if len(reached) == n:
            totals.append(sum(cost for _, _, cost in bridges))
    return min(totals)
