"""제곱근 바로 앞에서 멈춘다."""


def sieve(n: int) -> list[bool]:
    is_prime = [True] * (n + 1)
    is_prime[0] = is_prime[1] = False
    p = 2
    while p * p < n:
        if is_prime[p]:
            for multiple in range(p * p, n + 1, p):
                is_prime[multiple] = False
        p += 1
    return is_prime


def main() -> None:
    m, n = map(int, input().split())
    is_prime = sieve(n)
    primes = [x for x in range(m, n + 1) if is_prime[x]]
    print("\n".join(map(str, primes)))


if __name__ == "__main__":
    main()
