"""맨 앞 트럭이 내린 다음 초에 새 트럭을 올린다."""

from __future__ import annotations

from collections import deque


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    bridge: deque[tuple[int, int]] = deque()
    now = 0
    load = 0
    for truck in truck_weights:
        now += 1
        if bridge and bridge[0][0] == now:
            load -= bridge.popleft()[1]
        while load + truck > weight:
            front = bridge.popleft()
            now = front[0] + 1
            load -= front[1]
        bridge.append((now + bridge_length, truck))
        load += truck
    return now + bridge_length
