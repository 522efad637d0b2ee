"""왼쪽 끝 칸을 따로 다루지 않는다."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    n = len(triangle)
    dp = [[0] * (r + 1) for r in range(n)]
    dp[0][0] = triangle[0][0]
    for r in range(1, n):
        for c in range(r + 1):
            if c == r:
                above = dp[r - 1][c - 1]
            else:
                above = max(dp[r - 1][c - 1], dp[r - 1][c])
            dp[r][c] = above + triangle[r][c]
    return max(dp[n - 1])
