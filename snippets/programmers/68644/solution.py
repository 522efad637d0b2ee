"""두 개 뽑아서 더하기: 모든 합을 정렬하고, 앞과 같은 것은 건너뛴다."""

from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    sums = []
    # --8<-- [start:pairs]
    for i in range(len(numbers)):
        for j in range(i + 1, len(numbers)):
            sums.append(numbers[i] + numbers[j])
    # --8<-- [end:pairs]
    # --8<-- [start:sort]
    sums.sort()
    # --8<-- [end:sort]
    answer = []
    for i in range(len(sums)):
        # --8<-- [start:unique]
        if i == 0 or sums[i] != sums[i - 1]:
            answer.append(sums[i])
        # --8<-- [end:unique]
    return answer
