"""단어를 길이별로 만들어, 문자열 비교로 word 이하인 것을 센다."""

from itertools import product


def solution(word: str) -> int:
    return sum(
        "".join(letters) <= word
        for length in range(1, 6)
        for letters in product("AEIOU", repeat=length)
    )
