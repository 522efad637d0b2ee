"""지수가 1일 때 나머지를 취하지 않는다."""


def power(a: int, b: int, c: int) -> int:
    if b == 1:
        return a
    half = power(a, b // 2, c)
    result = half * half % c
    if b % 2 == 1:
        result = result * a % c
    return result


def main() -> None:
    a, b, c = map(int, input().split())
    print(power(a, b, c))


if __name__ == "__main__":
    main()
