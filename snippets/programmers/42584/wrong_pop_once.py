"""새 가격 하나에 한 번만 꺼낸다."""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    n = len(prices)
    answer = [0] * n
    stack: list[int] = []
    for now in range(n):
        if stack and prices[stack[-1]] > prices[now]:
            start = stack.pop()
            answer[start] = now - start
        stack.append(now)
    for start in stack:
        answer[start] = n - 1 - start
    return answer
