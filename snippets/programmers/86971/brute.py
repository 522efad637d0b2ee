"""전선 하나를 빼고, 남은 전선마다 양 끝의 묶음을 합친다."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    gaps = []
    for cut in wires:
        groups = [{tower} for tower in range(1, n + 1)]
        for wire in wires:
            if wire != cut:
                one, other = (g for g in groups if g & set(wire))
                groups.remove(other)
                one |= other
        small, large = sorted(map(len, groups))
        gaps.append(large - small)
    return min(gaps)
