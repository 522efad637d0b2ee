"""한 명이 남으면 멈춘다."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    people.sort()
    left, right = 0, len(people) - 1
    boats = 0
    while left < right:
        if left < right and people[left] + people[right] <= limit:
            left += 1
        right -= 1
        boats += 1
    return boats
