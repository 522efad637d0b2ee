"""바로 앞 기능이 끝나는 날과 비교한다."""

from __future__ import annotations

from collections import deque


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    queue: deque[int] = deque()
    for progress, speed in zip(progresses, speeds):
        queue.append((100 - progress + speed - 1) // speed)
    answer = []
    while queue:
        day = queue.popleft()
        count = 1
        while queue and queue[0] <= day:
            day = queue.popleft()
            count += 1
        answer.append(count)
    return answer
