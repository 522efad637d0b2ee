"""한 벌만 입는 차림과 모든 종류를 입는 차림만 더한다."""

from __future__ import annotations


def solution(clothes: list[list[str]]) -> int:
    count: dict[str, int] = {}
    for _, kind in clothes:
        count[kind] = count.get(kind, 0) + 1
    ways = 1
    for n in count.values():
        ways *= n
    return len(clothes) + (ways if len(count) > 1 else 0)
