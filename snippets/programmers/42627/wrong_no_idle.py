"""디스크가 쉬는 때를 처리하지 않는다."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(jobs: list[list[int]]) -> int:
    n = len(jobs)
    jobs.sort(key=lambda job: job[0])
    waiting: list[tuple[int, int]] = []
    arrived = 0
    now = 0
    total = 0
    for _ in range(n):
        while arrived < n and jobs[arrived][0] <= now:
            request, duration = jobs[arrived]
            heappush(waiting, (duration, request))
            arrived += 1
        duration, request = heappop(waiting)
        now += duration
        total += now - request
    return total // n
