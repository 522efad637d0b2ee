"""등굣길: 한 칸까지 가는 길의 수는 위 칸과 왼쪽 칸의 합이다."""

from __future__ import annotations

MOD = 1_000_000_007


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    water = [[False] * (m + 1) for _ in range(n + 1)]
    for x, y in puddles:
        water[y][x] = True  # x가 열, y가 행이다.
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            # --8<-- [start:cell]
            if r == 1 and c == 1:
                dp[r][c] = 1
            elif not water[r][c]:
                dp[r][c] = (dp[r - 1][c] + dp[r][c - 1]) % MOD
            # --8<-- [end:cell]
    return dp[n][m]
