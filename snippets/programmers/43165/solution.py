"""타겟 넘버: 수마다 더하는 경우와 빼는 경우로 나눈다."""

from __future__ import annotations


def solution(numbers: list[int], target: int) -> int:
    def count(i: int, total: int) -> int:
        # 부호를 모두 정한 뒤에만 합을 확인한다.
        if i == len(numbers):
            # --8<-- [start:check]
            return 1 if total == target else 0
            # --8<-- [end:check]
        plus = count(i + 1, total + numbers[i])
        minus = count(i + 1, total - numbers[i])
        return plus + minus

    return count(0, 0)
