"""빈 조각도 수로 바꾼다."""


def is_prime(x: int) -> bool:
    if x < 2:
        return False
    d = 2
    while d * d <= x:
        if x % d == 0:
            return False
        d += 1
    return True


def solution(n: int, k: int) -> int:
    digits = ""
    while n > 0:
        digits = str(n % k) + digits
        n //= k
    count = 0
    for piece in digits.split("0"):
        if is_prime(int(piece)):
            count += 1
    return count
