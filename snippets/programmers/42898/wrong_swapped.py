"""웅덩이를 (행, 열)로 읽는다."""

from __future__ import annotations

MOD = 1_000_000_007


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    water = [[False] * (m + 1) for _ in range(n + 1)]
    for x, y in puddles:
        water[x][y] = True
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if r == 1 and c == 1:
                dp[r][c] = 1
            elif not water[r][c]:
                dp[r][c] = (dp[r - 1][c] + dp[r][c - 1]) % MOD
    return dp[n][m]
