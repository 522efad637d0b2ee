"""답안지를 끝까지 적어 놓고, 남보다 많이 틀리지 않은 사람을 고른다."""

from __future__ import annotations


def solution(answers: list[int]) -> list[int]:
    missed = {}
    for who, cycle in (1, "12345"), (2, "21232425"), (3, "3311224455"):
        sheet = cycle * len(answers)
        missed[who] = sum(int(a) != b for a, b in zip(sheet, answers))
    return [a for a in missed if all(missed[a] <= m for m in missed.values())]
