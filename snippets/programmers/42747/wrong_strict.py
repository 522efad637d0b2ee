"""h번보다 많이 인용된 논문만 센다."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    citations.sort()
    n = len(citations)
    for h in range(n, 0, -1):
        if citations[n - h] > h:
            return h
    return 0
