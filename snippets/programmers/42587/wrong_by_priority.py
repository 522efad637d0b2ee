"""우선순위가 같으면 지정한 프로세스로 여긴다."""

from __future__ import annotations

from collections import deque


def solution(priorities: list[int], location: int) -> int:
    queue = deque(range(len(priorities)))
    turn = 0
    while True:
        front = queue.popleft()
        has_higher = False
        for other in queue:
            if priorities[other] > priorities[front]:
                has_higher = True
        if has_higher:
            queue.append(front)
        else:
            turn += 1
            if priorities[front] == priorities[location]:
                return turn
