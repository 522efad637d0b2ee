"""순서가 바뀌어도 피로도를 되돌리지 않는다."""

from __future__ import annotations

from itertools import permutations


def solution(k: int, dungeons: list[list[int]]) -> int:
    best = 0
    stamina = k
    for order in permutations(dungeons):
        count = 0
        for need, cost in order:
            if stamina < need:
                break
            stamina -= cost
            count += 1
        best = max(best, count)
    return best
