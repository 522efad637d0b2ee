"""필요 피로도만큼 피로도를 뺀다."""

from __future__ import annotations

from itertools import permutations


def solution(k: int, dungeons: list[list[int]]) -> int:
    best = 0
    for order in permutations(dungeons):
        stamina, count = k, 0
        for need, _ in order:
            if stamina < need:
                break
            stamina -= need
            count += 1
        best = max(best, count)
    return best
