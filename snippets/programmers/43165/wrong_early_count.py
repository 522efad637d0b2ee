"""수가 남았어도 합이 목표이면 센다."""

from __future__ import annotations


def solution(numbers: list[int], target: int) -> int:
    def count(i: int, total: int) -> int:
        if total == target:
            return 1
        if i == len(numbers):
            return 0
        plus = count(i + 1, total + numbers[i])
        minus = count(i + 1, total - numbers[i])
        return plus + minus

    return count(0, 0)
