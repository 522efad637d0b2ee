"""여행경로: 더 갈 곳이 없는 공항부터 경로의 끝에 놓는다."""

from __future__ import annotations

from collections import defaultdict, deque


def solution(tickets: list[list[str]]) -> list[str]:
    # 공항마다 남은 표의 도착지를 사전순으로 둔다.
    flights: dict[str, deque[str]] = defaultdict(deque)
    for start, end in sorted(tickets):
        flights[start].append(end)

    # --8<-- [start:travel]
    stack = ["ICN"]
    route = []
    while stack:
        here = stack[-1]
        if flights[here]:
            # --8<-- [start:fly]
            stack.append(flights[here].popleft())
            # --8<-- [end:fly]
        else:
            # --8<-- [start:settle]
            route.append(stack.pop())
            # --8<-- [end:settle]
    # --8<-- [start:flip]
    # 경로를 끝에서부터 정했다.
    route.reverse()
    # --8<-- [end:flip]
    # --8<-- [end:travel]
    return route
