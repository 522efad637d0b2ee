"""정렬하지 않고, 0부터 200까지의 수마다 만들 수 있는지 묻는다."""

from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    return [
        total
        for total in range(201)
        if any(total - x in numbers[:i] for i, x in enumerate(numbers))
    ]
