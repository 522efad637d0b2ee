"""카메라 수를 늘려 가며, 구간의 끝점에 놓는 방법을 모두 해 본다."""

from __future__ import annotations

from itertools import combinations


def solution(routes: list[list[int]]) -> int:
    points = {point for route in routes for point in route}
    for count in range(1, len(routes)):
        for cameras in combinations(points, count):
            if all(any(a <= x <= b for x in cameras) for a, b in routes):
                return count
    return len(routes)
