"""명함을 주어진 방향 그대로 넣는다."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    width = 0
    height = 0
    for w, h in sizes:
        long_side = w
        short_side = h
        width = max(width, long_side)
        height = max(height, short_side)
    return width * height
