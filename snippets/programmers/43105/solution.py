"""정수 삼각형: 칸마다 거기까지 내려오는 가장 큰 합을 저장한다."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    n = len(triangle)
    # dp[r][c]: 꼭대기에서 r행 c번 칸까지의 가장 큰 합
    dp = [[0] * (r + 1) for r in range(n)]
    # --8<-- [start:top]
    dp[0][0] = triangle[0][0]
    # --8<-- [end:top]
    for r in range(1, n):
        for c in range(r + 1):
            # 양 끝 칸은 내려오는 길이 하나뿐이다.
            # --8<-- [start:cell]
            if c == 0:
                above = dp[r - 1][c]
            elif c == r:
                above = dp[r - 1][c - 1]
            else:
                above = max(dp[r - 1][c - 1], dp[r - 1][c])
            dp[r][c] = above + triangle[r][c]
            # --8<-- [end:cell]
    # --8<-- [start:answer]
    return max(dp[n - 1])
    # --8<-- [end:answer]
