"""돌아온 뒤에 방문 표시를 지우지 않는다."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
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

    explore(k, 0)
    return best
