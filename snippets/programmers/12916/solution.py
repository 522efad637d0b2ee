"""문자열 내 p와 y의 개수: 소문자로 맞춘 뒤 두 글자를 센다."""


def solution(s: str) -> bool:
    s = s.lower()
    p_count = 0
    y_count = 0
    for letter in s:
        # --8<-- [start:count]
        if letter == "p":
            p_count += 1
        elif letter == "y":
            y_count += 1
        # --8<-- [end:count]
    return p_count == y_count
