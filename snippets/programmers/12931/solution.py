"""자릿수 더하기: 일의 자리를 하나씩 떼어 더한다."""


def solution(n: int) -> int:
    total = 0
    while n > 0:
        # --8<-- [start:digit]
        total += n % 10
        # 방금 더한 일의 자리를 버린다.
        n //= 10
        # --8<-- [end:digit]
    return total
