"""세지 않고, p와 y를 하나씩 짝지어 지운 뒤 남는 것이 있는지 본다."""


def solution(s: str) -> bool:
    rest = "".join(sorted(s.upper()))
    rest = "".join(letter for letter in rest if letter in "PY")
    while "PY" in rest:
        rest = rest.replace("PY", "")
    return rest == ""
