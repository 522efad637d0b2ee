"""한 번 나온 수는 떨어져 있어도 버린다."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    kept: list[int] = []
    for x in arr:
        if x not in kept:
            kept.append(x)
    return kept
