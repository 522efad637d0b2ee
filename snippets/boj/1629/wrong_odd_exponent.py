"""홀수 지수를 반으로 나누며 버린 하나를 잊는다."""


def power(a: int, b: int, c: int) -> int:
    if b == 1:
        return a % c
    half = power(a, b // 2, c)
    return half * half % c


def main() -> None:
    a, b, c = map(int, input().split())
    print(power(a, b, c))


if __name__ == "__main__":
    main()
