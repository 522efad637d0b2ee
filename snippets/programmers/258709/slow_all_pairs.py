"""A의 합과 B의 합을 하나씩 짝지어 비교한다."""

from __future__ import annotations

from itertools import combinations


def all_sums(dice: list[list[int]], picked: list[int]) -> list[int]:
    sums = [0]
    for i in picked:
        sums = [total + face for face in dice[i] for total in sums]
    return sorted(sums)


def solution(dice: list[list[int]]) -> list[int]:
    n = len(dice)
    best_wins = -1
    answer = []
    for picked in combinations(range(n), n // 2):
        mine = list(picked)
        yours = [i for i in range(n) if i not in mine]
        a_sums = all_sums(dice, mine)
        b_sums = all_sums(dice, yours)
        wins = 0
        for total in a_sums:
            for other in b_sums:
                if total > other:
                    wins += 1
        if wins > best_wins:
            best_wins = wins
            answer = [i + 1 for i in mine]
    return answer
