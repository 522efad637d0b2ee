"""번호를 수의 크기 순으로 정렬한다."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    phone_book.sort(key=int)
    for i in range(1, len(phone_book)):
        if phone_book[i].startswith(phone_book[i - 1]):
            return False
    return True
