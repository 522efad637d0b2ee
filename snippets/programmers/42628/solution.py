"""이중우선순위큐: 두 힙에 모두 넣고, 지운 값은 루트에 왔을 때 버린다."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(operations: list[str]) -> list[int]:
    min_heap: list[int] = []
    max_heap: list[int] = []  # 부호를 뒤집어 넣는다.
    count: dict[int, int] = {}  # 값마다 실제로 남은 개수
    for operation in operations:
        kind, number = operation.split()
        x = int(number)
        if kind == "I":
            # --8<-- [start:insert]
            heappush(min_heap, x)
            heappush(max_heap, -x)
            count[x] = count.get(x, 0) + 1
            # --8<-- [end:insert]
        elif min_heap:
            # --8<-- [start:delete]
            value = -max_heap[0] if x == 1 else min_heap[0]
            count[value] -= 1
            # --8<-- [end:delete]
            # --8<-- [start:clean]
            while min_heap and count[min_heap[0]] == 0:
                heappop(min_heap)
            while max_heap and count[-max_heap[0]] == 0:
                heappop(max_heap)
            # --8<-- [end:clean]
    if not min_heap:
        return [0, 0]
    return [-max_heap[0], min_heap[0]]
