"""피로도: 던전을 도는 모든 순서를 해 본다."""

from __future__ import annotations

from itertools import permutations


def solution(k: int, dungeons: list[list[int]]) -> int:
    best = 0
    for order in permutations(dungeons):
        # 순서마다 처음 피로도에서 다시 시작한다.
        stamina, count = k, 0
        # --8<-- [start:walk]
        for need, cost in order:
            # --8<-- [start:enter]
            if stamina < need:
                break
            stamina -= cost
            count += 1
            # --8<-- [end:enter]
        best = max(best, count)
        # --8<-- [end:walk]
    return best
