"""순회가 끝난 뒤에 남은 횟수를 쓰지 않는다."""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    stack: list[str] = []
    for digit in number:
        while k > 0 and stack and stack[-1] < digit:
            stack.pop()
            k -= 1
        stack.append(digit)
    answer = "".join(stack)
    return answer
