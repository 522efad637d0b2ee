"""칸을 k개 이하로 지나 닿는 곳의 집합을 k = 1부터 키운다."""

from __future__ import annotations


def solution(maps: list[list[int]]) -> int:
    roads = {
        (r, c) for r, row in enumerate(maps) for c, x in enumerate(row) if x
    }
    reached = {(0, 0)}
    for k in range(1, len(roads) + 1):
        if (len(maps) - 1, len(maps[0]) - 1) in reached:
            return k
        reached |= {
            (r, c)
            for r, c in roads - reached
            if reached & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        }
    return -1
