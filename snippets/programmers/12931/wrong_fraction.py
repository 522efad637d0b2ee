"""몫 대신 소수점 아래가 남는 나눗셈을 한다."""


def solution(n: float) -> float:
    total: float = 0
    while n > 0:
        total += n % 10
        n /= 10
    return total
