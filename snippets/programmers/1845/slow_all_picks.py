"""절반을 고르는 방법을 모두 해 본다."""

from __future__ import annotations

from itertools import combinations


def solution(nums: list[int]) -> int:
    best = 0
    for pick in combinations(nums, len(nums) // 2):
        best = max(best, len(set(pick)))
    return best
