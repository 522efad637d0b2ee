"""입력이 요청 시각 순서라고 믿는다."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(jobs: list[list[int]]) -> int:
    n = len(jobs)
    waiting: list[tuple[int, int]] = []
    arrived = 0
    now = 0
    total = 0
    for _ in range(n):
        if not waiting:
            now = max(now, jobs[arrived][0])
        while arrived < n and jobs[arrived][0] <= now:
            request, duration = jobs[arrived]
            heappush(waiting, (duration, request))
            arrived += 1
        duration, request = heappop(waiting)
        now += duration
        total += now - request
    return total // n
