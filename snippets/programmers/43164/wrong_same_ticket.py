"""같은 표 여러 장을 한 장으로 친다."""

from __future__ import annotations

from collections import defaultdict, deque


def solution(tickets: list[list[str]]) -> list[str]:
    flights: dict[str, deque[str]] = defaultdict(deque)
    for start, end in sorted({(a, b) for a, b in tickets}):
        flights[start].append(end)

    stack = ["ICN"]
    route = []
    while stack:
        here = stack[-1]
        if flights[here]:
            stack.append(flights[here].popleft())
        else:
            route.append(stack.pop())
    route.reverse()
    return route
