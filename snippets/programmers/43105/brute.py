"""줄마다 왼쪽과 오른쪽을 고르는 모든 경로를 만든다."""

from __future__ import annotations

from itertools import accumulate, product


def solution(triangle: list[list[int]]) -> int:
    return max(
        sum(row[c] for row, c in zip(triangle, accumulate((0, *turns))))
        for turns in product((0, 1), repeat=len(triangle) - 1)
    )
