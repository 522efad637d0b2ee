"""시작하는지가 아니라 들어 있는지를 본다."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    phone_book.sort()
    for i in range(1, len(phone_book)):
        if phone_book[i - 1] in phone_book[i]:
            return False
    return True
