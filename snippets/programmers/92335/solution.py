"""k진수에서 소수 개수 구하기: 0에서 자른 조각을 하나씩 판정한다."""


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
    # --8<-- [start:convert]
    digits = ""
    while n > 0:
        # --8<-- [start:digit]
        # 오른쪽 자리부터 나오므로 앞에 붙인다.
        digits = str(n % k) + digits
        n //= k
        # --8<-- [end:digit]
    # --8<-- [end:convert]
    count = 0
    for piece in digits.split("0"):
        # --8<-- [start:piece]
        if piece != "" and is_prime(int(piece)):
            count += 1
        # --8<-- [end:piece]
    return count
