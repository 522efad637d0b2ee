"""가장 앞선 공항으로만 가다가 막히면 끝낸다."""

from __future__ import annotations

from collections import defaultdict, deque


def solution(tickets: list[list[str]]) -> list[str]:
    flights: dict[str, deque[str]] = defaultdict(deque)
    for start, end in sorted(tickets):
        flights[start].append(end)

    stack = ["ICN"]
    route = []
    while stack:
        here = stack[-1]
        if flights[here]:
            stack.append(flights[here].popleft())
        else:
            while stack:
                route.append(stack.pop())
    route.reverse()
    return route
