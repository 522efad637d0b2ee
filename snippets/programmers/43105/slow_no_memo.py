"""답을 저장해 두지 않고 재귀로 모든 경로를 따라간다."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    n = len(triangle)

    def best(r: int, c: int) -> int:
        if r == n - 1:
            return triangle[r][c]
        left = best(r + 1, c)
        right = best(r + 1, c + 1)
        return triangle[r][c] + max(left, right)

    return best(0, 0)
