"""정확히 k번 바꿔서 만들 수 있는 단어를 k마다 모두 구한다."""

from __future__ import annotations


def solution(begin: str, target: str, words: list[str]) -> int:
    made = {begin}
    for steps in range(1, len(words) + 1):
        made = set(words) & {
            word[:i] + letter + word[i + 1 :]
            for word in made
            for i in range(len(word))
            for letter in "abcdefghijklmnopqrstuvwxyz"
            if letter != word[i]
        }
        if target in made:
            return steps
    return 0
