"""체육복: 번호순으로 보면서 앞 번호에게 먼저 빌린다."""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    # 0번과 n + 1번은 범위 검사를 없애려고 둔 칸이다.
    # --8<-- [start:count]
    clothes = [1] * (n + 2)
    for i in lost:
        clothes[i] -= 1
    for i in reserve:
        clothes[i] += 1
    # --8<-- [end:count]

    answer = n
    for i in range(1, n + 1):
        if clothes[i] > 0:
            continue
        # 앞 번호의 여벌은 지금 쓰지 않으면 남는다.
        # --8<-- [start:borrow]
        if clothes[i - 1] == 2:
            clothes[i - 1] = clothes[i] = 1
        elif clothes[i + 1] == 2:
            clothes[i + 1] = clothes[i] = 1
        else:
            answer -= 1
        # --8<-- [end:borrow]
    return answer
