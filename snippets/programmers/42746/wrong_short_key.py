"""문자열을 두 번만 반복해 비교한다."""

from __future__ import annotations


def solution(numbers: list[int]) -> str:
    words = [str(number) for number in numbers]
    words.sort(key=lambda word: word * 2, reverse=True)
    if words[0] == "0":
        return "0"
    return "".join(words)
