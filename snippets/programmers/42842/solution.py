"""카펫: 세로를 하나씩 늘려 가며 안쪽 칸의 수를 확인한다."""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    total = brown + yellow
    answer = []
    height = 3
    # 세로가 가로보다 길어지면 멈춘다.
    while height * height <= total:
        # --8<-- [start:check]
        if total % height == 0:
            width = total // height
            if (width - 2) * (height - 2) == yellow:
                answer = [width, height]
        # --8<-- [end:check]
        height += 1
    return answer
