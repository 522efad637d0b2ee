"""같은 숫자는 싫어: 마지막으로 남긴 수와 다를 때만 남긴다."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    kept: list[int] = []
    for x in arr:
        # --8<-- [start:compare]
        # 첫 수는 비교할 상대가 없다.
        if not kept or kept[-1] != x:
            kept.append(x)
        # --8<-- [end:compare]
    return kept
