"""모든 쌍에서, 짧은 번호가 끝날 때까지 글자가 같은지 본다."""

from __future__ import annotations

from itertools import combinations


def solution(phone_book: list[str]) -> bool:
    return all(
        any(x != y for x, y in zip(a, b))
        for a, b in combinations(phone_book, 2)
    )
