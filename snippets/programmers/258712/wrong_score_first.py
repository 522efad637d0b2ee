"""준 수가 달라도 선물 지수를 본다."""

from __future__ import annotations


def solution(friends: list[str], gifts: list[str]) -> int:
    n = len(friends)
    number = {name: i for i, name in enumerate(friends)}
    given = [[0] * n for _ in range(n)]
    score = [0] * n
    for line in gifts:
        giver, receiver = line.split()
        a, b = number[giver], number[receiver]
        given[a][b] += 1
        score[a] += 1
        score[b] -= 1
    best = 0
    for a in range(n):
        count = 0
        for b in range(n):
            gap = given[a][b] - given[b][a]
            if gap > 0 or score[a] > score[b]:
                count += 1
        best = max(best, count)
    return best
