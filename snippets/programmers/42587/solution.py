"""프로세스: 처음 위치를 큐에 넣고 규칙대로 돌린다."""

from __future__ import annotations

from collections import deque


def solution(priorities: list[int], location: int) -> int:
    # --8<-- [start:line]
    # 우선순위는 겹칠 수 있으므로 번호를 넣는다.
    queue = deque(range(len(priorities)))
    turn = 0
    # --8<-- [end:line]
    while True:
        front = queue.popleft()
        has_higher = False
        for other in queue:
            if priorities[other] > priorities[front]:
                has_higher = True
        if has_higher:
            # --8<-- [start:defer]
            queue.append(front)
            # --8<-- [end:defer]
        else:
            # --8<-- [start:run]
            turn += 1
            if front == location:
                return turn
            # --8<-- [end:run]
