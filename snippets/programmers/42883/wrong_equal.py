"""같은 숫자도 지운다."""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    length = len(number) - k  # k를 줄이기 전에 구해 둔다.
    stack: list[str] = []
    for digit in number:
        while k > 0 and stack and stack[-1] <= digit:
            stack.pop()
            k -= 1
        stack.append(digit)
    answer = "".join(stack[:length])
    return answer
