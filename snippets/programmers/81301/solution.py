"""숫자 문자열과 영단어: 영단어 열 개를 차례로 숫자로 바꾼다."""

# 인덱스가 그 단어의 숫자다.
WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
]


def solution(s: str) -> int:
    for digit in range(10):
        # --8<-- [start:replace]
        word = WORDS[digit]
        s = s.replace(word, str(digit))
        # --8<-- [end:replace]
    return int(s)
