"""집을 고르는 방법을 모두 만들어 이웃한 집이 없는지 확인한다."""

from __future__ import annotations

from itertools import compress, product


def solution(money: list[int]) -> int:
    return max(
        sum(compress(money, taken))
        for taken in product([False, True], repeat=len(money))
        if not any(taken[i - 1] and taken[i] for i in range(len(money)))
    )
