"""정렬하지 않고, h마다 h번 이상 인용된 논문을 직접 센다."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    return max(
        h
        for h in range(len(citations) + 1)
        if sum(count >= h for count in citations) >= h
    )
