"""끝까지 읽기만 하면 올바르다고 답한다."""


def solution(s: str) -> bool:
    depth = 0
    for char in s:
        if char == "(":
            depth += 1
        else:
            depth -= 1
        if depth < 0:
            return False
    return True
