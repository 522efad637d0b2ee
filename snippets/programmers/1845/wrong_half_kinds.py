"""마릿수가 아니라 종류의 수를 반으로 나눈다."""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    kinds = set()
    for num in nums:
        kinds.add(num)
    return len(kinds) // 2
