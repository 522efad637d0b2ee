"""최소공배수를 1씩 늘려 가며 찾는다."""


def gcd(a: int, b: int) -> int:
    while b != 0:
        a, b = b, a % b
    return a


def main() -> None:
    a, b = map(int, input().split())
    g = gcd(a, b)
    print(g)
    multiple = max(a, b)
    while multiple % a != 0 or multiple % b != 0:
        multiple += 1
    print(multiple)


if __name__ == "__main__":
    main()
