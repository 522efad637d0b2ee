"""소수 구하기: 에라토스테네스의 체로 소수의 배수를 지운다."""


def sieve(n: int) -> list[bool]:
    # --8<-- [start:prepare]
    is_prime = [True] * (n + 1)
    is_prime[0] = is_prime[1] = False
    # --8<-- [end:prepare]
    p = 2
    while p * p <= n:
        if is_prime[p]:
            # p * p보다 작은 배수는 더 작은 소수가 이미 지웠다.
            # --8<-- [start:erase]
            for multiple in range(p * p, n + 1, p):
                is_prime[multiple] = False
            # --8<-- [end:erase]
        p += 1
    # --8<-- [start:finish]
    return is_prime
    # --8<-- [end:finish]


def main() -> None:
    m, n = map(int, input().split())
    is_prime = sieve(n)
    primes = [x for x in range(m, n + 1) if is_prime[x]]
    print("\n".join(map(str, primes)))


if __name__ == "__main__":
    main()
