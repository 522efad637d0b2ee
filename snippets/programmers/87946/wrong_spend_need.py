"""필요 피로도만큼 피로도를 뺀다."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    used = [False] * len(dungeons)
    best = 0

    def explore(stamina: int, count: int) -> None:
        nonlocal best
        best = max(best, count)
        for i, (need, _) in enumerate(dungeons):
            if used[i] or stamina < need:
                continue
            used[i] = True
            explore(stamina - need, count + 1)
            used[i] = False

    explore(k, 0)
    return best
