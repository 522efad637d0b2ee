"""붙어 있는 ()를 없어질 때까지 지운다."""


def solution(s: str) -> bool:
    while "()" in s:
        s = s.replace("()", "")
    return s == ""
