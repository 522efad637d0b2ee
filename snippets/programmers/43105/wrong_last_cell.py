"""표의 마지막 칸을 답한다."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    n = len(triangle)
    dp = [[0] * (r + 1) for r in range(n)]
    dp[0][0] = triangle[0][0]
    for r in range(1, n):
        for c in range(r + 1):
            if c == 0:
                above = dp[r - 1][c]
            elif c == r:
                above = dp[r - 1][c - 1]
            else:
                above = max(dp[r - 1][c - 1], dp[r - 1][c])
            dp[r][c] = above + triangle[r][c]
    return dp[n - 1][n - 1]
