"""가장 큰 수: 세 번 반복해 적은 문자열의 내림차순으로 정렬한다."""

from __future__ import annotations


def solution(numbers: list[int]) -> str:
    words = [str(number) for number in numbers]
    # 한 자리 수도 세 자리 수의 끝까지 비교되게 늘린다.
    words.sort(key=lambda word: word * 3, reverse=True)
    if words[0] == "0":
        return "0"
    return "".join(words)
