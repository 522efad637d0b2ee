"""피로도가 딱 맞으면 들어가지 않는다."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    used = [False] * len(dungeons)
    best = 0

    def explore(stamina: int, count: int) -> None:
        nonlocal best
        best = max(best, count)
        for i, (need, cost) in enumerate(dungeons):
            if used[i] or stamina <= need:
                continue
            used[i] = True
            explore(stamina - cost, count + 1)
            used[i] = False

    explore(k, 0)
    return best
