"""슬라이스의 끝에서도 1을 뺀다."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answer = []
    for i, j, k in commands:
        part = array[i - 1 : j - 1]
        part.sort()
        answer.append(part[k - 1])
    return answer
