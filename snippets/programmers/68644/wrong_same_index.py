"""자기 자신과도 더한다."""

from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    sums = []
    for i in range(len(numbers)):
        for j in range(i, len(numbers)):
            sums.append(numbers[i] + numbers[j])
    sums.sort()
    answer = []
    for i in range(len(sums)):
        if i == 0 or sums[i] != sums[i - 1]:
            answer.append(sums[i])
    return answer
