"""10억 분까지만 찾는다."""

from __future__ import annotations


def served(times: list[int], minutes: int) -> int:
    total = 0
    for time in times:
        total += minutes // time
    return total


def solution(n: int, times: list[int]) -> int:
    low, high = 1, 1_000_000_000
    answer = high
    while low <= high:
        mid = (low + high) // 2
        count = served(times, mid)
        if count >= n:
            answer = mid
            high = mid - 1
        else:
            low = mid + 1
    return answer
