"""도둑질: 첫 집이나 마지막 집을 빼서 원을 한 줄로 편다."""

from __future__ import annotations


def best_in_row(row: list[int]) -> int:
    # --8<-- [start:first]
    dp = [0] * len(row)
    dp[0] = row[0]
    dp[1] = max(row[0], row[1])
    # --8<-- [end:first]
    for i in range(2, len(row)):
        # --8<-- [start:choose]
        dp[i] = max(dp[i - 1], dp[i - 2] + row[i])
        # --8<-- [end:choose]
    return dp[-1]


def solution(money: list[int]) -> int:
    without_last = best_in_row(money[:-1])
    without_first = best_in_row(money[1:])
    return max(without_last, without_first)
