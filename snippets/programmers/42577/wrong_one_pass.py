"""앞에서 본 번호만 집합에 넣는다."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    numbers = set()
    for number in phone_book:
        for length in range(1, len(number)):
            if number[:length] in numbers:
                return False
        numbers.add(number)
    return True
