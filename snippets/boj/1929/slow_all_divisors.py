"""수마다 자기보다 작은 모든 수로 나눠 본다."""


def sieve(n: int) -> list[bool]:
    is_prime = [True] * (n + 1)
    is_prime[0] = is_prime[1] = False
    for x in range(2, n + 1):
        for d in range(2, x):
            if x % d == 0:
                is_prime[x] = False
                break
    return is_prime


def main() -> None:
    m, n = map(int, input().split())
    is_prime = sieve(n)
    primes = [x for x in range(m, n + 1) if is_prime[x]]
    print("\n".join(map(str, primes)))


if __name__ == "__main__":
    main()
