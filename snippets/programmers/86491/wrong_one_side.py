"""가로를 늘린 명함으로는 세로를 늘리지 않는다."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    width = 0
    height = 0
    for w, h in sizes:
        long_side = max(w, h)
        short_side = min(w, h)
        if long_side > width:
            width = long_side
        elif short_side > height:
            height = short_side
    return width * height
