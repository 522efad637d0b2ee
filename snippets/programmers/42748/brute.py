"""정렬하지 않고, 구간에 자기 이하인 수가 k개 이상인 가장 작은 값을 찾는다."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answer = []
    for i, j, k in commands:
        inside = [x for at, x in enumerate(array, 1) if i <= at <= j]
        enough = [x for x in inside if sum(y <= x for y in inside) >= k]
        answer.append(min(enough))
    return answer
