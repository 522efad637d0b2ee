"""전화번호 목록: 번호의 앞부분을 잘라, 집합에 있는지 묻는다."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    numbers = set(phone_book)
    for number in phone_book:
        # 번호 전체는 자기 자신이므로 한 글자 모자란 데까지만 자른다.
        for length in range(1, len(number)):
            if number[:length] in numbers:
                return False
    return True
