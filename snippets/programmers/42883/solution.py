"""큰 수 만들기: 더 큰 숫자 바로 앞의 작은 숫자를 왼쪽부터 지운다."""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    length = len(number) - k  # k를 줄이기 전에 구해 둔다.
    stack: list[str] = []
    for digit in number:
        while k > 0 and stack and stack[-1] < digit:
            # --8<-- [start:erase]
            stack.pop()
            k -= 1
            # --8<-- [end:erase]
        # --8<-- [start:keep]
        stack.append(digit)
        # --8<-- [end:keep]
    # --8<-- [start:cut]
    answer = "".join(stack[:length])
    # --8<-- [end:cut]
    return answer
