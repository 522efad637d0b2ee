"""최댓값의 표를 0으로 채운다."""

from __future__ import annotations

INF = 10**9


def solution(arr: list[str]) -> int:
    n = len(arr) // 2 + 1
    high = [[0] * n for _ in range(n)]
    low = [[INF] * n for _ in range(n)]
    for i in range(n):
        high[i][i] = low[i][i] = int(arr[2 * i])
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            for k in range(i, j):
                if arr[2 * k + 1] == "+":
                    big = high[i][k] + high[k + 1][j]
                    small = low[i][k] + low[k + 1][j]
                else:
                    big = high[i][k] - low[k + 1][j]
                    small = low[i][k] - high[k + 1][j]
                high[i][j] = max(high[i][j], big)
                low[i][j] = min(low[i][j], small)
    return high[0][n - 1]
