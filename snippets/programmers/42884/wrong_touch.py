"""카메라 위치에서 들어오는 차를 놓친 것으로 본다."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    routes.sort(key=lambda route: route[1])
    camera = -30001  # 어느 차도 지나지 않는 위치
    count = 0
    for start, end in routes:
        if start >= camera:
            camera = end
            count += 1
    return count
