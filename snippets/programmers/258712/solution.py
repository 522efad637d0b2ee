"""가장 많이 받은 선물: 준 수의 표와 선물 지수로 두 사람씩 비교한다."""

from __future__ import annotations


def solution(friends: list[str], gifts: list[str]) -> int:
    n = len(friends)
    number = {name: i for i, name in enumerate(friends)}
    given = [[0] * n for _ in range(n)]
    score = [0] * n
    # --8<-- [start:table]
    for line in gifts:
        giver, receiver = line.split()
        a, b = number[giver], number[receiver]
        given[a][b] += 1
        score[a] += 1
        score[b] -= 1
    # --8<-- [end:table]
    best = 0
    for a in range(n):
        count = 0
        for b in range(n):
            # --8<-- [start:compare]
            gap = given[a][b] - given[b][a]
            if gap > 0 or (gap == 0 and score[a] > score[b]):
                count += 1
            # --8<-- [end:compare]
        best = max(best, count)
    return best
