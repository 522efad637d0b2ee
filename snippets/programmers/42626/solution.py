"""더 맵게: 최소 힙에서 가장 작은 둘을 꺼내 섞는다."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


def solution(scoville: list[int], k: int) -> int:
    # --8<-- [start:prepare]
    heap = scoville[:]
    heapify(heap)
    mixes = 0
    # --8<-- [end:prepare]
    # 최솟값이 k 이상이면 나머지도 모두 k 이상이다.
    while heap[0] < k:
        if len(heap) < 2:
            return -1
        # --8<-- [start:mix]
        first = heappop(heap)
        second = heappop(heap)
        heappush(heap, first + 2 * second)
        mixes += 1
        # --8<-- [end:mix]
    return mixes
