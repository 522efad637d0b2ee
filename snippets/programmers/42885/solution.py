"""구명보트: 가장 무거운 사람을 태우고, 되면 가장 가벼운 사람도 태운다."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    # --8<-- [start:prepare]
    people.sort()
    left, right = 0, len(people) - 1
    boats = 0
    # --8<-- [end:prepare]
    # left == right이면 아직 한 명이 남아 있다.
    while left <= right:
        # --8<-- [start:board]
        if left < right and people[left] + people[right] <= limit:
            left += 1
        # 가장 무거운 사람은 짝이 없어도 떠난다.
        right -= 1
        boats += 1
        # --8<-- [end:board]
    return boats
