"""사칙연산: 짧은 구간부터 최댓값과 최솟값을 함께 구한다."""

from __future__ import annotations

INF = 10**9


def solution(arr: list[str]) -> int:
    n = len(arr) // 2 + 1
    high = [[-INF] * n for _ in range(n)]
    low = [[INF] * n for _ in range(n)]
    # --8<-- [start:single]
    for i in range(n):
        high[i][i] = low[i][i] = int(arr[2 * i])
    # --8<-- [end:single]
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            for k in range(i, j):
                # --8<-- [start:split]
                if arr[2 * k + 1] == "+":
                    big = high[i][k] + high[k + 1][j]
                    small = low[i][k] + low[k + 1][j]
                else:
                    big = high[i][k] - low[k + 1][j]
                    small = low[i][k] - high[k + 1][j]
                high[i][j] = max(high[i][j], big)
                low[i][j] = min(low[i][j], small)
                # --8<-- [end:split]
    return high[0][n - 1]
