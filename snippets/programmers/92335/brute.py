"""문자열 없이 높은 자리부터 읽고, 소수는 밀러–라빈 판정법으로 가린다."""

# 이 밑들이면 3 × 10^14보다 작은 수는 틀림없이 판정한다.
BASES = (2, 3, 5, 7, 11, 13, 17)


def is_prime(x: int) -> bool:
    if x <= BASES[-1]:
        return x in BASES
    odd, twos = x - 1, 0
    while odd % 2 == 0:
        odd, twos = odd // 2, twos + 1
    return all(
        pow(base, odd, x) == 1
        or any(pow(base, odd << i, x) == x - 1 for i in range(twos))
        for base in BASES
    )


def solution(n: int, k: int) -> int:
    pieces = [0]
    for power in range(13, -1, -1):
        digit = n // k**power % k
        if digit:
            pieces[-1] = pieces[-1] * 10 + digit
        else:
            pieces.append(0)
    return sum(map(is_prime, pieces))
