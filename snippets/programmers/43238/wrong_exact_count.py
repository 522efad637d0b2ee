"""인원이 꼭 n명이면 바로 답한다."""

from __future__ import annotations


def served(times: list[int], minutes: int) -> int:
    total = 0
    for time in times:
        total += minutes // time
    return total


def solution(n: int, times: list[int]) -> int:
    low, high = 1, min(times) * n
    answer = high
    while low <= high:
        mid = (low + high) // 2
        count = served(times, mid)
        if count == n:
            return mid
        if count >= n:
            answer = mid
            high = mid - 1
        else:
            low = mid + 1
    return answer
