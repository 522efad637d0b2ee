"""리스트를 힙으로 만들지 않는다."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(scoville: list[int], k: int) -> int:
    heap = scoville[:]
    mixes = 0
    while heap[0] < k:
        if len(heap) < 2:
            return -1
        first = heappop(heap)
        second = heappop(heap)
        heappush(heap, first + 2 * second)
        mixes += 1
    return mixes
