"""가장 가벼운 두 사람을 함께 태운다."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    people.sort()
    left, right = 0, len(people) - 1
    boats = 0
    while left <= right:
        if left < right and people[left] + people[left + 1] <= limit:
            left += 1
        left += 1
        boats += 1
    return boats
