"""1초마다 다리를 한 칸 밀고, 모든 칸의 무게를 더한다."""

from __future__ import annotations

from collections import deque


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    bridge = deque([0] * bridge_length)
    now = 0
    for truck in truck_weights:
        now += 1
        bridge.popleft()
        while sum(bridge) + truck > weight:
            bridge.append(0)
            now += 1
            bridge.popleft()
        bridge.append(truck)
    return now + bridge_length
