"""던전을 모두 돌았을 때만 답을 갱신한다."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    used = [False] * len(dungeons)
    best = 0

    def explore(stamina: int, count: int) -> None:
        nonlocal best
        if count == len(dungeons):
            best = max(best, count)
        for i, (need, cost) in enumerate(dungeons):
            if used[i] or stamina < need:
                continue
            used[i] = True
            explore(stamina - cost, count + 1)
            used[i] = False

    explore(k, 0)
    return best
