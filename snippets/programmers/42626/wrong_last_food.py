"""하나만 남으면 값을 보지 않고 실패로 친다."""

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
        if len(heap) < 2:
            return -1
    return mixes
