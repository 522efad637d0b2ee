"""H-Index: 정렬한 뒤, 많이 인용된 h편의 최솟값을 h와 비교한다."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    # --8<-- [start:sort]
    citations.sort()
    # --8<-- [end:sort]
    n = len(citations)
    for h in range(n, 0, -1):
        # --8<-- [start:check]
        # 뒤의 h편 가운데 가장 적게 인용된 논문이 n - h번 칸에 있다.
        if citations[n - h] >= h:
            return h
        # --8<-- [end:check]
    return 0
