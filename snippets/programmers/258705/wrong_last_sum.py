"""마지막 합의 나머지를 구하지 않는다."""

from __future__ import annotations

MOD = 10007


def solution(n: int, tops: list[int]) -> int:
    free, taken = 1, 0
    for top in tops:
        next_free = free * (2 + top) + taken * (1 + top)
        next_taken = free + taken
        free = next_free % MOD
        taken = next_taken % MOD
    answer = free + taken
    return answer
