"""1부터 세는 i를 그대로 인덱스로 쓴다."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answer = []
    for i, j, k in commands:
        part = array[i:j]
        part.sort()
        answer.append(part[k - 1])
    return answer
