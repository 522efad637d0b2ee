"""피로도: 들어갈 수 있는 던전을 하나씩 고르고, 돌아오면 되돌린다."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    used = [False] * len(dungeons)
    best = 0

    # --8<-- [start:explore]
    def explore(stamina: int, count: int) -> None:
        nonlocal best
        # --8<-- [start:record]
        # 어디서 막힐지 모르므로 호출마다 갱신한다.
        best = max(best, count)
        # --8<-- [end:record]
        for i, (need, cost) in enumerate(dungeons):
            if used[i] or stamina < need:
                continue
            used[i] = True
            explore(stamina - cost, count + 1)
            used[i] = False
        # --8<-- [end:explore]

    explore(k, 0)
    return best
