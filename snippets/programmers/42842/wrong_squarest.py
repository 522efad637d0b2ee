"""노란 칸의 수를 확인하지 않고 마지막 후보를 답한다."""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    total = brown + yellow
    answer = []
    height = 3
    while height * height <= total:
        if total % height == 0:
            width = total // height
            answer = [width, height]
        height += 1
    return answer
