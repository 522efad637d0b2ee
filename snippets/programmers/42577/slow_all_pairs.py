"""모든 쌍을 비교한다."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    for number in phone_book:
        for other in phone_book:
            if other != number and number.startswith(other):
                return False
    return True
