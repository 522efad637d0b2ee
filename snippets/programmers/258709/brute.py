"""정렬도 탐색도 없이, 주사위를 하나씩 굴리며 (A - B)의 분포를 구한다."""

from __future__ import annotations

from collections import Counter
from itertools import product


def solution(dice: list[list[int]]) -> list[int]:
    def wins(signs: tuple[int, ...]) -> int:
        leads = Counter([0])
        for sign, die in zip(signs, dice):
            before, leads = leads, Counter()
            for lead, face in product(before, die):
                leads[lead + sign * face] += before[lead]
        return sum(ways for lead, ways in leads.items() if lead > 0)

    splits = [s for s in product((1, -1), repeat=len(dice)) if sum(s) == 0]
    return [i for i, sign in enumerate(max(splits, key=wins), 1) if sign == 1]
