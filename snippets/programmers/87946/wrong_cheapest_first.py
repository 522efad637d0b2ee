"""소모 피로도가 작은 던전부터 돈다."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    best = 0
    for order in [sorted(dungeons, key=lambda d: d[1])]:
        stamina, count = k, 0
        for need, cost in order:
            if stamina < need:
                break
            stamina -= cost
            count += 1
        best = max(best, count)
    return best
