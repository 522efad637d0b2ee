"""가로와 세로가 같아지기 전에 멈춘다."""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    total = brown + yellow
    answer = []
    height = 3
    while height * height < total:
        if total % height == 0:
            width = total // height
            if (width - 2) * (height - 2) == yellow:
                answer = [width, height]
        height += 1
    return answer
