"""아무것도 입지 않는 경우까지 센다."""

from __future__ import annotations


def solution(clothes: list[list[str]]) -> int:
    count: dict[str, int] = {}
    for _, kind in clothes:
        count[kind] = count.get(kind, 0) + 1
    ways = 1
    for n in count.values():
        ways *= n + 1
    return ways
