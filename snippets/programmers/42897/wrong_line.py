"""첫 집과 마지막 집이 이웃임을 잊는다."""

from __future__ import annotations


def best_in_row(row: list[int]) -> int:
    dp = [0] * len(row)
    dp[0] = row[0]
    dp[1] = max(row[0], row[1])
    for i in range(2, len(row)):
        dp[i] = max(dp[i - 1], dp[i - 2] + row[i])
    return dp[-1]


def solution(money: list[int]) -> int:
    return best_in_row(money)
