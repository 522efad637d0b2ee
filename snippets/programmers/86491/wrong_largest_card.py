"""넓이가 가장 큰 명함의 크기를 지갑의 크기로 삼는다."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    width = 0
    height = 0
    for w, h in sizes:
        long_side = max(w, h)
        short_side = min(w, h)
        if w * h > width * height:
            width = long_side
            height = short_side
    return width * height
