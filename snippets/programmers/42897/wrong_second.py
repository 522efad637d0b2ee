"""dp[1]을 둘째 집의 돈으로 둔다."""

from __future__ import annotations


def best_in_row(row: list[int]) -> int:
    dp = [0] * len(row)
    dp[0] = row[0]
    dp[1] = row[1]
    for i in range(2, len(row)):
        dp[i] = max(dp[i - 1], dp[i - 2] + row[i])
    return dp[-1]


def solution(money: list[int]) -> int:
    without_last = best_in_row(money[:-1])
    without_first = best_in_row(money[1:])
    return max(without_last, without_first)
