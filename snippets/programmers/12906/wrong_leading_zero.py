"""직전 수를 0에서 시작한다."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    kept: list[int] = []
    previous = 0
    for x in arr:
        if previous != x:
            kept.append(x)
        previous = x
    return kept
