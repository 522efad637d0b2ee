"""종류의 수를 그대로 돌려준다."""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    kinds = set()
    for num in nums:
        kinds.add(num)
    return len(kinds)
