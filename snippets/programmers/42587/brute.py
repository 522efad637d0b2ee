"""큐 없이, 높은 우선순위부터 마지막으로 실행한 자리의 다음부터 읽는다."""

from __future__ import annotations


def solution(priorities: list[int], location: int) -> int:
    n = len(priorities)
    order: list[int] = []
    for level in range(9, 0, -1):
        start = order[-1] + 1 if order else 0
        lap = [(start + offset) % n for offset in range(n)]
        order += [i for i in lap if priorities[i] == level]
    return order.index(location) + 1
