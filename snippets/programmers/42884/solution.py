"""단속카메라: 먼저 나가는 차부터 보며, 나가는 지점에 카메라를 놓는다."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    routes.sort(key=lambda route: route[1])
    camera = -30001  # 어느 차도 지나지 않는 위치
    count = 0
    for start, end in routes:
        # --8<-- [start:consider]
        if start > camera:
            camera = end
            count += 1
        # --8<-- [end:consider]
    return count
