"""같은 절반을 두 번 호출해서 구한다."""


def power(a: int, b: int, c: int) -> int:
    if b == 1:
        return a % c
    result = power(a, b // 2, c) * power(a, b // 2, c) % c
    if b % 2 == 1:
        result = result * a % c
    return result


def main() -> None:
    a, b, c = map(int, input().split())
    print(power(a, b, c))


if __name__ == "__main__":
    main()
