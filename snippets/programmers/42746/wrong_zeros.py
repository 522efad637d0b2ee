"""모두 0일 때도 그대로 이어 붙인다."""

from __future__ import annotations

from functools import cmp_to_key


def compare(a: str, b: str) -> int:
    if a + b > b + a:
        return -1
    if a + b < b + a:
        return 1
    return 0


def solution(numbers: list[int]) -> str:
    words = [str(number) for number in numbers]
    words.sort(key=cmp_to_key(compare))
    return "".join(words)
