"""표를 한 장씩 늘려 가며 모든 경로를 만들고, 가장 앞선 것을 고른다."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    journeys = [(["ICN"], tickets)]
    for _ in tickets:
        journeys = [
            (route + [end], left[:i] + left[i + 1 :])
            for route, left in journeys
            for i, (start, end) in enumerate(left)
            if start == route[-1] and [start, end] not in left[:i]
        ]
    return min(route for route, _ in journeys)
