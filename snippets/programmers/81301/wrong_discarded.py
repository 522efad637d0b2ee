"""replace가 돌려준 문자열을 버린다."""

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
        word = WORDS[digit]
        s.replace(word, str(digit))
    return int(s)
