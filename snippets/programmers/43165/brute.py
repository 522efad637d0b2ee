"""뺄 수들의 합은 정해져 있다. 그 합을 만드는 방법을 표로 센다."""

from __future__ import annotations


def solution(numbers: list[int], target: int) -> int:
    gap = sum(numbers) - target
    if gap < 0 or gap % 2:
        return 0
    ways = [1] + [0] * (gap // 2)
    for number in numbers:
        for total in range(gap // 2, number - 1, -1):
            ways[total] += ways[total - number]
    return ways[-1]
