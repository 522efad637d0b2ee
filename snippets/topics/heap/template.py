"""힙: 원리를 보이는 구현과 라이브러리를 쓰는 두 가지 틀."""

from __future__ import annotations

# --8<-- [start:library]
from heapq import heappop, heappush


def both_orders(nums: list[int]) -> list[list[int]]:
    low: list[int] = []  # 최소 힙
    high: list[int] = []  # 부호를 뒤집어 넣는 최대 힙
    for x in nums:
        heappush(low, x)
        heappush(high, -x)
    rising, falling = [], []
    while low:
        rising.append(heappop(low))
        falling.append(-heappop(high))
    return [rising, falling]
    # --8<-- [end:library]


# --8<-- [start:push]
def push(heap: list[int], x: int) -> None:
    # --8<-- [start:append]
    i = len(heap)
    heap.append(x)
    # --8<-- [end:append]
    while i > 0:
        # --8<-- [start:rise]
        up = (i - 1) // 2
        if heap[up] <= x:
            break
        heap[i], heap[up] = heap[up], x
        i = up
        # --8<-- [end:rise]
    # --8<-- [end:push]


# --8<-- [start:pop]
def pop(heap: list[int]) -> int:
    # --8<-- [start:fill]
    # 끝에서 빼야 다른 칸이 밀리지 않는다.
    heap[0], heap[-1] = heap[-1], heap[0]
    smallest = heap.pop()
    # --8<-- [end:fill]
    i, n = 0, len(heap)
    while 2 * i + 1 < n:
        c = 2 * i + 1
        # --8<-- [start:sink]
        # 작은 쪽이라야 형제의 부모가 된다.
        if c + 1 < n and heap[c + 1] < heap[c]:
            c += 1
        if heap[i] <= heap[c]:
            break
        heap[i], heap[c] = heap[c], heap[i]
        i = c
        # --8<-- [end:sink]
    return smallest
    # --8<-- [end:pop]


# --8<-- [start:top_k]
def top_k(nums: list[int], k: int) -> list[int]:
    kept: list[int] = []
    for x in nums:
        heappush(kept, x)
        if len(kept) > k:
            heappop(kept)
    return sorted(kept, reverse=True)
    # --8<-- [end:top_k]


# --8<-- [start:assign]
def assign(times: list[int], k: int) -> list[int]:
    # (비는 시각, 번호). 정렬되어 있으니 힙이다.
    desks = [(0, desk) for desk in range(k)]
    used = []
    for time in times:
        free_at, desk = heappop(desks)
        heappush(desks, (free_at + time, desk))
        used.append(desk)
    return used
    # --8<-- [end:assign]


def main() -> None:
    # 힙, 넣을 수, 수열, k를 한 줄씩 받는다.
    heap = list(map(int, input().split()))
    push(heap, int(input()))
    print(pop(heap), heap)
    nums = list(map(int, input().split()))
    k = int(input())
    for order in both_orders(nums):
        print(order)
    print(top_k(nums, k))
    print(assign(nums, k))


if __name__ == "__main__":
    main()
