"""기능개발: 맨 앞 기능이 끝나는 날, 이미 끝난 뒤의 기능도 함께 꺼낸다."""

from __future__ import annotations

from collections import deque


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    # --8<-- [start:days]
    queue: deque[int] = deque()
    for progress, speed in zip(progresses, speeds):
        # 조금이라도 남으면 하루가 더 들므로 올림한다.
        queue.append((100 - progress + speed - 1) // speed)
    # --8<-- [end:days]
    answer = []
    while queue:
        # --8<-- [start:lead]
        # 배포하는 날은 맨 앞 기능이 정한다.
        day = queue.popleft()
        count = 1
        # --8<-- [end:lead]
        # --8<-- [start:release]
        while queue and queue[0] <= day:
            queue.popleft()
            count += 1
        answer.append(count)
        # --8<-- [end:release]
    return answer
