"""번호 전체까지 잘라서 찾는다."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    numbers = set(phone_book)
    for number in phone_book:
        for length in range(1, len(number) + 1):
            if number[:length] in numbers:
                return False
    return True
