"""시각마다 가격이 떨어질 때까지 뒤를 순회한다."""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    n = len(prices)
    answer = [0] * n
    for start in range(n):
        for now in range(start + 1, n):
            answer[start] += 1
            if prices[start] > prices[now]:
                break
    return answer
