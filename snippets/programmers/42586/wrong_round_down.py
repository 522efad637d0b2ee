"""끝나는 날을 내림한다."""

from __future__ import annotations

from collections import deque


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    queue: deque[int] = deque()
    for progress, speed in zip(progresses, speeds):
        queue.append((100 - progress) // speed)
    answer = []
    while queue:
        day = queue.popleft()
        count = 1
        while queue and queue[0] <= day:
            queue.popleft()
            count += 1
        answer.append(count)
    return answer
