"""디스크 컨트롤러: 요청된 작업만 힙에 넣고 가장 짧은 것을 꺼낸다."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(jobs: list[list[int]]) -> int:
    n = len(jobs)
    jobs.sort(key=lambda job: job[0])
    waiting: list[tuple[int, int]] = []  # (소요 시간, 요청 시각)
    arrived = 0  # 힙에 넣은 작업의 수
    now = 0
    total = 0
    for _ in range(n):
        # --8<-- [start:admit]
        # 할 일이 없으면 다음 요청까지 쉰다.
        if not waiting:
            now = max(now, jobs[arrived][0])
        while arrived < n and jobs[arrived][0] <= now:
            request, duration = jobs[arrived]
            heappush(waiting, (duration, request))
            arrived += 1
        # --8<-- [end:admit]
        # --8<-- [start:run]
        duration, request = heappop(waiting)
        now += duration
        total += now - request
        # --8<-- [end:run]
    return total // n
