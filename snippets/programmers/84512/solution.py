"""모음사전: 모든 단어를 재귀로 사전순대로 만든다."""

from __future__ import annotations


def solution(word: str) -> int:
    words: list[str] = []

    def collect(prefix: str) -> None:
        # 단어는 자신으로 시작하는 더 긴 단어보다 앞이다.
        words.append(prefix)
        if len(prefix) == 5:
            return
        for vowel in "AEIOU":
            collect(prefix + vowel)

    # 빈 문자열이 0번 칸에 들어가므로 A가 1번이다.
    collect("")
    return words.index(word)
