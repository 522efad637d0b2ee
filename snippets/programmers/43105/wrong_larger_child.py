"""바로 아래의 두 수 가운데 큰 쪽으로만 내려간다."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    n = len(triangle)
    total, c = triangle[0][0], 0
    for r in range(1, n):
        if triangle[r][c + 1] > triangle[r][c]:
            c += 1
        total += triangle[r][c]
    return total
