"""나눗셈 없이, 문자열로 바꾸어 글자마다 더한다."""


def solution(n: int) -> int:
    return sum(int(digit) for digit in str(n))
