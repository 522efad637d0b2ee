"""소모 피로도가 작은 던전부터 돈다."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    dungeons.sort(key=lambda d: d[1])
    used = [False] * len(dungeons)
    best = 0

    def explore(stamina: int, count: int) -> None:
        nonlocal best
        best = max(best, count)
        for i, (need, cost) in enumerate(dungeons):
            if used[i] or stamina < need:
                continue
            used[i] = True
            explore(stamina - cost, count + 1)
            break

    explore(k, 0)
    return best
