"""소문자로 바꾼 문자열을 버린다."""


def solution(s: str) -> bool:
    s.lower()
    p_count = 0
    y_count = 0
    for letter in s:
        if letter == "p":
            p_count += 1
        elif letter == "y":
            y_count += 1
    return p_count == y_count
