"""모든 종류를 하나씩 입는 차림만 센다."""

from __future__ import annotations


def solution(clothes: list[list[str]]) -> int:
    count: dict[str, int] = {}
    for _, kind in clothes:
        count[kind] = count.get(kind, 0) + 1
    ways = 1
    for n in count.values():
        ways *= n
    return ways
