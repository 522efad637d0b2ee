"""징검다리: 바위 n개를 치워서 만들 수 있는 간격을 이분 탐색한다."""

from __future__ import annotations


# --8<-- [start:removals]
def removals(points: list[int], gap: int) -> int:
    count = 0
    last = 0  # 마지막으로 남긴 지점
    for point in points:
        if point - last < gap:
            # --8<-- [start:remove]
            count += 1
            # --8<-- [end:remove]
        else:
            last = point
    return count
    # --8<-- [end:removals]


def solution(distance: int, rocks: list[int], n: int) -> int:
    # 마지막 간격도 재야 하므로 도착점을 붙인다.
    points = sorted(rocks) + [distance]
    low, high = 1, distance
    answer = 0
    while low <= high:
        # --8<-- [start:decide]
        mid = (low + high) // 2
        if removals(points, mid) <= n:
            answer = mid
            low = mid + 1
        else:
            high = mid - 1
        # --8<-- [end:decide]
    return answer
