"""주사위 고르기: 양쪽의 합을 따로 구하고 이분 탐색으로 이기는 수를 센다."""

from __future__ import annotations

from bisect import bisect_left
from itertools import combinations


# --8<-- [start:sums]
def all_sums(dice: list[list[int]], picked: list[int]) -> list[int]:
    sums = [0]
    for i in picked:
        sums = [total + face for face in dice[i] for total in sums]
    return sorted(sums)
    # --8<-- [end:sums]


def solution(dice: list[list[int]]) -> list[int]:
    n = len(dice)
    best_wins = -1
    answer = []
    for picked in combinations(range(n), n // 2):
        mine = list(picked)
        yours = [i for i in range(n) if i not in mine]
        # --8<-- [start:count]
        a_sums = all_sums(dice, mine)
        b_sums = all_sums(dice, yours)
        wins = 0
        for total in a_sums:
            # total보다 작은 B의 합의 개수다.
            wins += bisect_left(b_sums, total)
        # --8<-- [end:count]
        if wins > best_wins:
            best_wins = wins
            answer = [i + 1 for i in mine]
    return answer
