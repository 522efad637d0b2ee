"""무게가 남는 한 계속 태운다."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    people.sort()
    left, right = 0, len(people) - 1
    boats = 0
    while left <= right:
        load = people[right]
        while left < right and people[left] + load <= limit:
            load += people[left]
            left += 1
        right -= 1
        boats += 1
    return boats
