"""공약수를 찾으면서 작은 수 자신을 빠뜨린다."""


def gcd(a: int, b: int) -> int:
    best = 1
    for d in range(1, min(a, b)):
        if a % d == 0 and b % d == 0:
            best = d
    return best


def main() -> None:
    a, b = map(int, input().split())
    g = gcd(a, b)
    print(g)
    print(a // g * b)


if __name__ == "__main__":
    main()
