"""다리의 칸을 모두 저장하고, 다리가 빌 때까지 1초마다 한 칸씩 민다."""

from __future__ import annotations


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    cells = [0] * bridge_length
    waiting = list(truck_weights)
    seconds = 0
    while waiting or any(cells):
        seconds += 1
        cells = [0, *cells[:-1]]
        if waiting and sum(cells) + waiting[0] <= weight:
            cells[0] = waiting.pop(0)
    return seconds
