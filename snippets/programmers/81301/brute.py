"""문자열을 바꾸지 않고, 왼쪽부터 한 자리씩 읽어 수를 쌓는다."""

VALUES = {
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "zero": 0,
}


def solution(s: str) -> int:
    number, pending = 0, ""
    for letter in s:
        pending += letter
        if pending.isdigit() or pending in VALUES:
            digit = VALUES[pending] if pending in VALUES else int(pending)
            number, pending = number * 10 + digit, ""
    return number
