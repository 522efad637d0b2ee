"""사전순의 내림차순으로 정렬한다."""

from __future__ import annotations

from functools import cmp_to_key


def compare(a: str, b: str) -> int:
    if a > b:
        return -1
    if a < b:
        return 1
    return 0


def solution(numbers: list[int]) -> str:
    words = [str(number) for number in numbers]
    words.sort(key=cmp_to_key(compare))
    if words[0] == "0":
        return "0"
    return "".join(words)
