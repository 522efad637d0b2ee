"""높이가 도중에 음수가 되는지는 보지 않는다."""


def solution(s: str) -> bool:
    depth = 0
    for char in s:
        if char == "(":
            depth += 1
        else:
            depth -= 1
    return depth == 0
