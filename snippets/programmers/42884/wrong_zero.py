"""카메라의 처음 위치를 0으로 둔다."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    routes.sort(key=lambda route: route[1])
    camera = 0
    count = 0
    for start, end in routes:
        if start > camera:
            camera = end
            count += 1
    return count
