"""섞을 때마다 다시 정렬한다."""

from __future__ import annotations


def solution(scoville: list[int], k: int) -> int:
    heap = scoville[:]
    heap.sort()
    mixes = 0
    while heap[0] < k:
        if len(heap) < 2:
            return -1
        first = heap.pop(0)
        second = heap.pop(0)
        heap.append(first + 2 * second)
        heap.sort()
        mixes += 1
    return mixes
