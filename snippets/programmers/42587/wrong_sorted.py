"""우선순위가 높은 순으로 정렬한 자리를 답한다."""

from __future__ import annotations


def solution(priorities: list[int], location: int) -> int:
    order = list(range(len(priorities)))
    order.sort(key=lambda i: -priorities[i])
    return order.index(location) + 1
