"""다섯 글자 단어를 저장하기 전에 돌아간다."""

from __future__ import annotations


def solution(word: str) -> int:
    words: list[str] = []

    def collect(prefix: str) -> None:
        if len(prefix) == 5:
            return
        words.append(prefix)
        for vowel in "AEIOU":
            collect(prefix + vowel)

    collect("")
    return words.index(word)
