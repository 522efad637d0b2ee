"""K번째수: 명령마다 구간을 복사해 정렬한다."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answer = []
    for i, j, k in commands:
        # --8<-- [start:cut]
        # 슬라이스는 복사본이라 정렬해도 array는 그대로다.
        part = array[i - 1 : j]
        # --8<-- [end:cut]
        # --8<-- [start:pick]
        part.sort()
        answer.append(part[k - 1])
        # --8<-- [end:pick]
    return answer
