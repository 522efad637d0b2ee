"""힙 없이, 섞을 때마다 전체를 훑어 최솟값을 찾는다."""

from __future__ import annotations


def solution(scoville: list[int], k: int) -> int:
    foods = list(scoville)
    for mixes in range(len(scoville)):
        if all(food >= k for food in foods):
            return mixes
        first = foods.pop(foods.index(min(foods)))
        if foods:
            second = min(foods)
            foods[foods.index(second)] = first + 2 * second
    return -1
