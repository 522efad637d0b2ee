"""몫을 /로 구한다."""


def gcd(a: int, b: int) -> int:
    while b != 0:
        a, b = b, a % b
    return a


def main() -> None:
    a, b = map(int, input().split())
    g = gcd(a, b)
    print(g)
    print(a / g * b)


if __name__ == "__main__":
    main()
