"""한 마리씩 고르거나 건너뛰며, 나올 수 있는 결과를 모두 만든다."""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    picks: list[list[int]] = [[]]
    for num in nums:
        picks += [[*pick, num] for pick in picks if 2 * len(pick) < len(nums)]
    return max(
        sum(num not in pick[:i] for i, num in enumerate(pick))
        for pick in picks
    )
