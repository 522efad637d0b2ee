"""힙: 원리를 보이는 구현과 heapq를 쓰는 두 가지 틀."""

# --8<-- [start:imports]
from heapq import heappop, heappush

# --8<-- [end:imports]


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
    heap = list(map(int, input().split()))
    push(heap, int(input()))
    print(pop(heap))


if __name__ == "__main__":
    main()
