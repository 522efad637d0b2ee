"""큐가 비었는지 보지 않고 맨 앞을 읽는다."""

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
        while queue[0] <= day:
            queue.popleft()
            count += 1
        answer.append(count)
    return answer
