"""기초 수학: 약수, 소수, 최대공약수, 나머지."""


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


if __name__ == "__main__":
    print(divisors(36))
    print(is_prime(97), primes_up_to(30))
    print(gcd(48, 18))
    print(factorial_mod(20, 1_000_000_007))
