"""최소직사각형: 모든 명함을 긴 변이 가로가 되게 눕힌다."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    width = 0
    height = 0
    for w, h in sizes:
        # --8<-- [start:fit]
        # 세워서 들어가는 명함은 눕혀도 들어간다.
        long_side = max(w, h)
        short_side = min(w, h)
        width = max(width, long_side)
        height = max(height, short_side)
        # --8<-- [end:fit]
    return width * height
