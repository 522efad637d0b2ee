"""주식가격: 아직 가격이 떨어지지 않은 시각을 스택에 쌓는다."""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    n = len(prices)
    answer = [0] * n
    # 가격은 바닥에서 위로 갈수록 크거나 같다.
    stack: list[int] = []
    for now in range(n):
        while stack and prices[stack[-1]] > prices[now]:
            # --8<-- [start:fall]
            start = stack.pop()
            answer[start] = now - start
            # --8<-- [end:fall]
        # --8<-- [start:wait]
        stack.append(now)
        # --8<-- [end:wait]
    # --8<-- [start:rest]
    # 남은 시각은 마지막인 n - 1초까지 버텼다.
    for start in stack:
        answer[start] = n - 1 - start
    # --8<-- [end:rest]
    return answer
