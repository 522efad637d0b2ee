"""꼭 n개를 치울 때만 답으로 삼는다."""

from __future__ import annotations


def removals(points: list[int], gap: int) -> int:
    count = 0
    last = 0
    for point in points:
        if point - last < gap:
            count += 1
        else:
            last = point
    return count


def solution(distance: int, rocks: list[int], n: int) -> int:
    points = sorted(rocks) + [distance]
    low, high = 1, distance
    answer = 0
    while low <= high:
        mid = (low + high) // 2
        if removals(points, mid) <= n:
            if removals(points, mid) == n:
                answer = mid
            low = mid + 1
        else:
            high = mid - 1
    return answer
