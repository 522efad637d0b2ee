"""뒤 번호에게 먼저 빌린다."""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    clothes = [1] * (n + 2)
    for i in lost:
        clothes[i] -= 1
    for i in reserve:
        clothes[i] += 1

    answer = n
    for i in range(1, n + 1):
        if clothes[i] > 0:
            continue
        if clothes[i + 1] == 2:
            clothes[i + 1] = clothes[i] = 1
        elif clothes[i - 1] == 2:
            clothes[i - 1] = clothes[i] = 1
        else:
            answer -= 1
    return answer
