"""첫 수는 언제나 더한다."""

from __future__ import annotations


def solution(numbers: list[int], target: int) -> int:
    def count(i: int, total: int) -> int:
        if i == len(numbers):
            return 1 if total == target else 0
        plus = count(i + 1, total + numbers[i])
        minus = count(i + 1, total - numbers[i])
        return plus + minus

    return count(1, numbers[0])
