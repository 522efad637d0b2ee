"""앞의 ▽가 가져간 △도 또 가져간다."""

from __future__ import annotations

MOD = 10007


def solution(n: int, tops: list[int]) -> int:
    free, taken = 1, 0
    for top in tops:
        next_free = free * (2 + top) + taken * (2 + top)
        next_taken = free + taken
        free = next_free % MOD
        taken = next_taken % MOD
    answer = (free + taken) % MOD
    return answer
