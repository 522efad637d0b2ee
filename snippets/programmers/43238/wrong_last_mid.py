"""마지막으로 시험한 mid를 답한다."""

from __future__ import annotations


def served(times: list[int], minutes: int) -> int:
    total = 0
    for time in times:
        total += minutes // time
    return total


def solution(n: int, times: list[int]) -> int:
    low, high = 1, min(times) * n
    while low <= high:
        mid = (low + high) // 2
        count = served(times, mid)
        if count >= n:
            high = mid - 1
        else:
            low = mid + 1
    return mid
