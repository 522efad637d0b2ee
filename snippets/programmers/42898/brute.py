"""표 없이, 이항 계수와 포함 배제로 웅덩이를 지나는 길을 뺀다."""

from __future__ import annotations

from itertools import combinations
from math import comb


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    total = 0
    for count in range(len(puddles) + 1):
        for visited in combinations(sorted(puddles), count):
            stops = [[1, 1], *visited, [m, n]]
            ways = 1
            for (x1, y1), (x2, y2) in zip(stops, stops[1:]):
                ways *= comb(x2 - x1 + y2 - y1, x2 - x1) if y1 <= y2 else 0
            total += -ways if count % 2 else ways
    return total % 1_000_000_007
