"""입을 종류를 고르는 방법을 모두 해 본다."""

from __future__ import annotations

from itertools import combinations


def solution(clothes: list[list[str]]) -> int:
    count: dict[str, int] = {}
    for _, kind in clothes:
        count[kind] = count.get(kind, 0) + 1
    total = 0
    for size in range(1, len(count) + 1):
        for chosen in combinations(count.values(), size):
            ways = 1
            for n in chosen:
                ways *= n
            total += ways
    return total
