"""기초 수학: 약수, 소수, 최대공약수, 나머지."""

from __future__ import annotations


# --8<-- [start:divisors]
def divisors(n: int) -> list[int]:
    found = []
    d = 1
    while d * d <= n:
        # --8<-- [start:divide]
        if n % d == 0:
            found.append(d)
            # 6 × 6처럼 짝이 자신이면 한 번만 넣는다.
            if d != n // d:
                found.append(n // d)
        # --8<-- [end:divide]
        d += 1
    return sorted(found)
    # --8<-- [end:divisors]


# --8<-- [start:is_prime]
def is_prime(n: int) -> bool:
    if n < 2:
        return False
    d = 2
    while d * d <= n:
        if n % d == 0:
            return False
        d += 1
    return True
    # --8<-- [end:is_prime]


# --8<-- [start:primes_up_to]
def primes_up_to(n: int) -> list[int]:
    erased = [False] * (n + 1)
    primes = []
    for p in range(2, n + 1):
        # 더 작은 소수의 배수가 아니므로 소수다.
        if not erased[p]:
            primes.append(p)
            for multiple in range(2 * p, n + 1, p):
                erased[multiple] = True
    return primes
    # --8<-- [end:primes_up_to]


# --8<-- [start:gcd]
def gcd(a: int, b: int) -> int:
    while b != 0:
        # --8<-- [start:reduce]
        a, b = b, a % b
        # --8<-- [end:reduce]
    return a
    # --8<-- [end:gcd]


# --8<-- [start:factorial_mod]
def factorial_mod(n: int, mod: int) -> int:
    """1부터 n까지의 곱을 mod로 나눈 나머지."""
    result = 1 % mod
    for i in range(2, n + 1):
        result = result * i % mod
    return result
    # --8<-- [end:factorial_mod]


# --8<-- [start:to_base]
def to_base(n: int, base: int) -> str:
    """0 이상인 n을 2~10진법으로 쓴 문자열."""
    if n == 0:
        return "0"
    digits = ""
    while n > 0:
        # 낮은 자리부터 나오므로 앞에 붙인다.
        digits = str(n % base) + digits
        n //= base
    return digits


def from_base(digits: str, base: int) -> int:
    n = 0
    for digit in digits:
        n = n * base + int(digit)
    return n
    # --8<-- [end:to_base]


if __name__ == "__main__":
    n, a, b = map(int, input().split())
    print(divisors(n), int(is_prime(n)), primes_up_to(b), sep="\n")
    print(gcd(a, b), factorial_mod(b, 1_000_000_007))
    print(to_base(b, 3), from_base(to_base(a, 3), 3))
