"""큐가 비었는지 보지 않고 최댓값을 구한다."""

from __future__ import annotations

from collections import deque


def solution(priorities: list[int], location: int) -> int:
    queue = deque(range(len(priorities)))
    turn = 0
    while True:
        front = queue.popleft()
        if max(priorities[other] for other in queue) > priorities[front]:
            queue.append(front)
        else:
            turn += 1
            if front == location:
                return turn
