"""시각마다, 그때부터의 최저가가 그대로인 1초짜리 구간을 센다."""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    n = len(prices)
    return [
        sum(min(prices[i:end]) == prices[i] for end in range(i + 1, n))
        for i in range(n)
    ]
