"""가로와 세로의 모든 쌍에서 테두리와 그 나머지를 센다."""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    for width in range(3, brown):
        for height in range(3, width + 1):
            frame = 2 * width + 2 * (height - 2)
            if frame == brown and width * height - frame == yellow:
                return [width, height]
    return []
