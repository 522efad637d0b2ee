"""이미 내린 트럭을 큐에 남겨 두었다가 그 시각으로 돌아간다."""

from __future__ import annotations

from collections import deque


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    bridge: deque[tuple[int, int]] = deque()
    now = 0
    load = 0
    for truck in truck_weights:
        now += 1
        while load + truck > weight:
            front = bridge.popleft()
            now = front[0]
            load -= front[1]
        bridge.append((now + bridge_length, truck))
        load += truck
    return now + bridge_length
