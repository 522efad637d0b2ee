"""들어오는 지점으로 정렬한다."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    routes.sort(key=lambda route: route[0])
    camera = -30001  # 어느 차도 지나지 않는 위치
    count = 0
    for start, end in routes:
        if start > camera:
            camera = end
            count += 1
    return count
