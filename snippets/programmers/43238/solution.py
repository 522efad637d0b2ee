"""입국심사: n명을 심사할 수 있는 가장 짧은 시간을 이분 탐색한다."""

from __future__ import annotations


# --8<-- [start:served]
def served(times: list[int], minutes: int) -> int:
    total = 0
    for time in times:
        # 심사하다 만 사람은 세지 않는다.
        total += minutes // time
    return total
    # --8<-- [end:served]


def solution(n: int, times: list[int]) -> int:
    # 가장 빠른 심사대가 혼자 다 맡아도 high분이면 끝난다.
    low, high = 1, min(times) * n
    answer = high
    while low <= high:
        # --8<-- [start:middle]
        mid = (low + high) // 2
        # --8<-- [end:middle]
        count = served(times, mid)
        if count >= n:
            # --8<-- [start:enough]
            # 된다. 저장하고 더 짧은 쪽을 본다.
            answer = mid
            high = mid - 1
            # --8<-- [end:enough]
        else:
            # --8<-- [start:short]
            low = mid + 1
            # --8<-- [end:short]
    return answer
