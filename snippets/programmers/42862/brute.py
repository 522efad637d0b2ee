"""여벌마다 앞 번호에게 주는 경우와 뒤 번호에게 주는 경우를 다 해 본다."""

from __future__ import annotations

from itertools import product


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    needy = set(lost) - set(reserve)
    choices = [(i - 1, i + 1) for i in reserve if i not in lost]
    useful = [pair for pair in choices if needy.intersection(pair)]
    return n - min(len(needy - set(given)) for given in product(*useful))
