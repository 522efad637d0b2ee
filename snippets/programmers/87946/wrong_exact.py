"""피로도가 딱 맞으면 들어가지 않는다."""

from __future__ import annotations

from itertools import permutations


def solution(k: int, dungeons: list[list[int]]) -> int:
    best = 0
    for order in permutations(dungeons):
        stamina, count = k, 0
        for need, cost in order:
            if stamina <= need:
                break
            stamina -= cost
            count += 1
        best = max(best, count)
    return best
