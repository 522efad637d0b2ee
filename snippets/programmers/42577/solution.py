"""전화번호 목록: 사전순으로 정렬하고 이웃끼리만 비교한다."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    # --8<-- [start:sort]
    phone_book.sort()
    # --8<-- [end:sort]
    for i in range(1, len(phone_book)):
        # --8<-- [start:compare]
        if phone_book[i].startswith(phone_book[i - 1]):
            return False
        # --8<-- [end:compare]
    return True
