"""지운 값을 한 번에 하나만 버린다."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(operations: list[str]) -> list[int]:
    min_heap: list[int] = []
    max_heap: list[int] = []
    count: dict[int, int] = {}
    for operation in operations:
        kind, number = operation.split()
        x = int(number)
        if kind == "I":
            heappush(min_heap, x)
            heappush(max_heap, -x)
            count[x] = count.get(x, 0) + 1
        elif min_heap:
            value = -max_heap[0] if x == 1 else min_heap[0]
            count[value] -= 1
            if min_heap and count[min_heap[0]] == 0:
                heappop(min_heap)
            if max_heap and count[-max_heap[0]] == 0:
                heappop(max_heap)
    if not min_heap:
        return [0, 0]
    return [-max_heap[0], min_heap[0]]
