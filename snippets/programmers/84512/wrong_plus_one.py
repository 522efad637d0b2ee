"""빈 문자열이 0번 칸에 있는데도 인덱스에 1을 더한다."""

from __future__ import annotations


def solution(word: str) -> int:
    words: list[str] = []

    def collect(prefix: str) -> None:
        words.append(prefix)
        if len(prefix) == 5:
            return
        for vowel in "AEIOU":
            collect(prefix + vowel)

    collect("")
    return words.index(word) + 1
