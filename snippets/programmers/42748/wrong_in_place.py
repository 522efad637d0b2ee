"""원래 배열 안에서 구간을 정렬한다."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answer = []
    for i, j, k in commands:
        array[i - 1 : j] = sorted(array[i - 1 : j])
        answer.append(array[i + k - 2])
    return answer
