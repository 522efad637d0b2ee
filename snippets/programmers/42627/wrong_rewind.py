"""힙이 비면 시계를 무조건 다음 요청에 맞춘다."""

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
        if not waiting:
            now = jobs[arrived][0]
        while arrived < n and jobs[arrived][0] <= now:
            request, duration = jobs[arrived]
            heappush(waiting, (duration, request))
            arrived += 1
        duration, request = heappop(waiting)
        now += duration
        total += now - request
    return total // n
