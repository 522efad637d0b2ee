"""산 모양 타일링: 오른쪽 △를 가져갔는지로 나누어 센다."""

from __future__ import annotations

MOD = 10007


def solution(n: int, tops: list[int]) -> int:
    free, taken = 1, 0
    for top in tops:
        # --8<-- [start:advance]
        next_free = free * (2 + top) + taken * (1 + top)
        next_taken = free + taken
        free = next_free % MOD
        taken = next_taken % MOD
        # --8<-- [end:advance]
    # --8<-- [start:total]
    answer = (free + taken) % MOD
    # --8<-- [end:total]
    return answer
