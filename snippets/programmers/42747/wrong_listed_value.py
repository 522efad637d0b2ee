"""배열에 있는 값만 h의 후보로 삼는다."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    citations.sort()
    n = len(citations)
    for i in range(n - 1, -1, -1):
        h = citations[i]
        if n - i >= h:
            return h
    return 0
