"""남길 바위를 고르는 모든 방법에서 가장 좁은 간격을 잰다."""

from __future__ import annotations

from itertools import combinations


def solution(distance: int, rocks: list[int], n: int) -> int:
    best = 0
    for kept in combinations(sorted(rocks), len(rocks) - n):
        points = [0, *kept, distance]
        best = max(best, min(b - a for a, b in zip(points, points[1:])))
    return best
