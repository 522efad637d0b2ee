"""하나만 남아도 둘을 꺼낸다."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


def solution(scoville: list[int], k: int) -> int:
    heap = scoville[:]
    heapify(heap)
    mixes = 0
    while heap[0] < k:
        first = heappop(heap)
        second = heappop(heap)
        heappush(heap, first + 2 * second)
        mixes += 1
    return mixes
