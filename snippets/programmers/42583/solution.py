"""다리를 지나는 트럭: 기다려야 하면 맨 앞 트럭이 내리는 시각으로 건너뛴다."""

from __future__ import annotations

from collections import deque


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    # 다리 위 트럭의 (내리는 시각, 무게)
    bridge: deque[tuple[int, int]] = deque()
    now = 0
    load = 0
    for truck in truck_weights:
        # --8<-- [start:tick]
        now += 1
        if bridge and bridge[0][0] == now:
            load -= bridge.popleft()[1]
        # --8<-- [end:tick]
        while load + truck > weight:
            # --8<-- [start:wait]
            # 맨 앞 트럭이 내리기 전에는 달라지는 것이 없다.
            front = bridge.popleft()
            now = front[0]
            load -= front[1]
            # --8<-- [end:wait]
        # --8<-- [start:enter]
        bridge.append((now + bridge_length, truck))
        load += truck
        # --8<-- [end:enter]
    return now + bridge_length
