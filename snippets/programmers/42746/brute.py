"""모든 순서로 이어 붙여 보고 가장 큰 정수를 고른다."""

from __future__ import annotations

from itertools import permutations


def solution(numbers: list[int]) -> str:
    orders = permutations(map(str, numbers))
    return str(max(int("".join(order)) for order in orders))
